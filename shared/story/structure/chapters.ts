import type { Place } from '../../contract/window.ts';
import type { Edit } from '../../project/change.ts';
import { Refusal } from '../../refusal.ts';
import type { Revision } from '../rename.ts';
import { escapeProse, toName } from '../spelling.ts';
import type { Story } from '../story.ts';
import { filesWith, prefixOf, slugIn, slugOf } from './chapter-files.ts';
import { spliced } from './chapter-text.ts';
import { freeSceneName } from './scenes.ts';

export function addChapter(
  story: Story,
  { title, before }: { title: string; before?: string },
): Revision & { place: Place } {
  const index = indexAmong(story.files(), before);
  const files = filesWith(story.files(), index, slugOf(title));
  const [file, scene] = [files[index]!, freeSceneName(story, toName(title))];
  const text = `${chapterLine(title)}\n\nscene ${scene}\n  end\n`;
  return {
    edits: [...renames(story.files(), files.toSpliced(index, 1)), { kind: 'create', file, text }],
    start: story.scenes().length === 0 ? scene : undefined,
    place: { file, line: 3, column: `scene ${scene}`.length },
  };
}

export function retitleChapter(
  story: Story,
  { file, title }: { file: string; title: string },
): Revision & { file: string } {
  const heading = headingOf(story, file);
  const lines = heading === undefined ? [chapterLine(title), ''] : [chapterLine(title)];
  const patch = spliced(story, file, [{ from: heading ?? 0, to: heading === undefined ? 0 : heading + 1, lines }]);
  const moved = placed(story, file, story.files()[story.files().indexOf(file) + 1], slugOf(title));
  return { ...moved, edits: [patch, ...moved.edits] };
}

export function moveChapter(
  story: Story,
  { file, before }: { file: string; before?: string },
): Revision & { file: string } {
  const next = story.files()[indexAmong(story.files(), file) + 1];
  return before === file || before === next ? { edits: [], file } : placed(story, file, before, slugIn(file));
}

/** The line of its `chapter` statement, from 0. */
export function headingOf(story: Story, file: string): number | undefined {
  for (const { line, statements } of story.sections(file)) {
    const heading = statements.find(({ kind }) => kind === 'chapter');
    if (heading) return line + heading.line;
  }
  return undefined;
}

function placed(story: Story, file: string, before: string | undefined, slug: string): Revision & { file: string } {
  const others = story.files().filter((other) => other !== file);
  const index = indexAmong(others, before);
  const files = filesWith(others, index, slug, prefixOf(file));
  return { edits: renames(others.toSpliced(index, 0, file), files), file: files[index]! };
}

function indexAmong(files: readonly string[], file: string | undefined): number {
  const index = file === undefined ? files.length : files.indexOf(file);
  if (index < 0) throw new Refusal(`There is no ${file} in this project.`);
  return index;
}

function renames(before: readonly string[], after: readonly string[]): Edit[] {
  return before.flatMap((file, at) => (file === after[at] ? [] : { kind: 'rename', file, to: after[at]! }));
}

function chapterLine(title: string): string {
  if (!title.trim()) throw new Refusal('Give the chapter a title.');
  // A colon or a bracket at the start would make it a line that "chapter" speaks, and two slashes a comment.
  return `chapter ${escapeProse(title.trim()).replace(/^[:(]|\/(?=\/)/g, '\\$&')}`;
}
