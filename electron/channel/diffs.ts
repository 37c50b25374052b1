import type { FileDiff } from '../../shared/contract/channel.ts';
import { diffLines } from '../../shared/project/diff-lines.ts';
import type { Hunk } from '../../shared/project/hunks.ts';
import { shownHunks } from '../../shared/project/shown-changes.ts';
import type { FileChange } from '../project/project.ts';

/** The lines that a writer would see change. One that only gains an id is not among them. */
export function visibleHunks({ kind, hunks }: FileChange): Hunk[] {
  return shownHunks(hunks, kind === 'chapter').flatMap(({ line, removed, added }) => diffLines(removed, added, line));
}

export function diffOf(files: readonly FileChange[]): FileDiff[] {
  return files.map((change) => ({
    file: change.file,
    action: change.action,
    ...(change.from && { from: change.from }),
    hunks: visibleHunks(change).map(({ line, removed, added }) => ({
      line: line + 1,
      removed: [...removed],
      added: [...added],
    })),
  }));
}

/** Typing higher up a file moves a diff without making it another. */
export function isSameDiff(a: readonly FileDiff[], b: readonly FileDiff[]): boolean {
  const withoutLines = (key: string, value: unknown): unknown => (key === 'line' ? undefined : value);
  return JSON.stringify(a, withoutLines) === JSON.stringify(b, withoutLines);
}
