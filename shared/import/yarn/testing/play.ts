import { expect } from 'vitest';
import { loadParser } from '../../../../electron/language/load-parser.ts';
import { Story } from '../../../story/story.ts';
import { importYarn } from '../import-yarn.ts';

export const parser = await loadParser();

/** Imports files, and fails if `check` finds an error in the result. */
export function imported(files: Record<string, string>, entry?: string) {
  const result = importYarn(parser, { files: Object.keys(files), entry, read: (file) => files[file]! });
  const story = new Story(parser);
  story.update({ start: result.start, chapters: [...result.chapters].map(([file, text]) => ({ file, text })) });
  const text = [...result.chapters.values()].join('\n');
  expect(
    story.diagnostics().filter(({ severity }) => severity === 'error'),
    text,
  ).toEqual([]);
  return { ...result, story, text };
}
