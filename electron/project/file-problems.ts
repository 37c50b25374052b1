// What is wrong with files, where the story's own checks see only what they hold.
import { CONFLICT_MARKER, conflictLine } from '../../shared/project/conflict-marker.ts';
import { splitLines } from '../../shared/project/hunks.ts';
import { compareFiles, fileKey, kindOf } from '../../shared/project/paths.ts';
import type { Diagnostic } from '../../shared/story/answers.ts';
import { atFile } from '../../shared/story/checks/check.ts';
import type { Folder } from './folder.ts';
import type { ProjectContents } from './read-project.ts';
import { whyNot } from './why-not.ts';

const BESIDE_STORY = new Set<unknown>(['note', 'theme', 'test', 'tags']);

export function unreadableProblem({ file, message, holdsScript }: ProjectContents['unreadable'][number]): Diagnostic {
  const otherwise = kindOf(file) === 'translation' ? 'translation-file' : 'project-file';
  return atFile(file, holdsScript ? 'syntax' : otherwise, message);
}

/** The story's checks find those of chapters and translations. */
export function conflictIn(file: string, lines: readonly string[]): Diagnostic[] {
  const line = BESIDE_STORY.has(kindOf(file)) && conflictLine(lines);
  return line ? [{ ...atFile(file, 'project-file', CONFLICT_MARKER), line }] : [];
}

/** Files that Linux keeps apart, of which macOS and Windows can hold only one. */
export function twins(files: readonly string[]): Diagnostic[] {
  return [...Map.groupBy(files, fileKey).values()].flatMap((group) => {
    const [first, ...others] = group.sort(compareFiles);
    const message = `This and ${first} are one file on macOS and Windows, where one of them would be lost. Rename one.`;
    return others.map((file) => atFile(file, 'project-file', message));
  });
}

export function fileProblems(folder: Folder): Diagnostic[] {
  const files = folder.list().sort(compareFiles);
  const inTexts = files.flatMap((file) => {
    try {
      return BESIDE_STORY.has(kindOf(file)) ? conflictIn(file, splitLines(folder.readText(file))) : [];
    } catch (error) {
      return atFile(file, 'project-file', whyNot(`read ${file}`, error).message);
    }
  });
  return [...inTexts, ...twins(files)];
}
