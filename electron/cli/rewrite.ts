import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { Text } from '@codemirror/state';
import { counted } from '../../shared/counted.ts';
import { shownLine } from '../../shared/project/stored-line.ts';
import { editsOf } from '../../shared/project/text-edit.ts';
import { patternQueries } from '../../shared/story/queries/pattern.ts';
import type { Outcome } from './outcome.ts';
import { wholeStory } from './search.ts';

export async function rewrite(
  dir: string,
  pattern: string,
  replacement: string,
  { write }: { write?: boolean },
): Promise<Outcome> {
  const story = await wholeStory(dir);
  const { sites, changes } = patternQueries.rewritePattern(story, pattern, replacement);
  const replacements = changes.map(({ edit }) => edit);
  const files = new Set(replacements.map(({ file }) => file));
  const texts = new Map([...files].map((file) => [file, Text.of(story.lines(file)!.map((line) => shownLine(line)))]));
  const edits = editsOf(replacements, (file) => texts.get(file));
  const diff = edits
    .map((edit) => {
      const before = texts.get(edit.file)!;
      const after = edit.kind === 'edit' ? edit.changes.apply(before) : before;
      const options = { headerOptions: FILE_HEADERS_ONLY, context: 2 };
      return createTwoFilesPatch(
        edit.file,
        edit.file,
        before.toString(),
        after.toString(),
        undefined,
        undefined,
        options,
      );
    })
    .join('');
  // Only writing needs the database.
  if (write && sites > 0) {
    const { commitEdits } = await import('./commit-edits.ts');
    await commitEdits(dir, `Rewrite “${pattern}” as “${replacement}”`, edits, texts);
  }
  const count = `${counted(sites, 'place')} in ${counted(files.size, 'file')}`;
  const outcome = write ? `Rewrote ${count}.` : `Would rewrite ${count}. Add --write to do it.`;
  return { json: { sites, files: files.size, diff }, text: sites > 0 ? diff + outcome : 'Nothing would change.' };
}
