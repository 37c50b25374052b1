import { expect } from 'vitest';
import { loadParser } from '../../../electron/language/load-parser.ts';
import { assetOf } from '../../project/paths.ts';
import { Story } from '../story.ts';

export const parser = await loadParser();
export const FILE = 'chapters/one.story';

/** A template literal without its first line break and its common indentation. */
export function dedent(text) {
  const margin = /^\n( *)/.exec(text)?.[1];
  return margin === undefined ? text : text.slice(1).replaceAll(new RegExp(`^${margin}`, 'gm'), '');
}

/** A story of one chapter, or of `{file: text}`. */
export function storyOf(chapters, { start, assets = [] } = {}) {
  const story = new Story(parser);
  const texts = Object.entries(typeof chapters === 'string' ? { [FILE]: chapters } : chapters);
  story.update({
    start,
    assets: assets.map((file) => assetOf(`assets/${String(file)}`)),
    chapters: texts.map(([file, text]) => ({ file, text: dedent(text) })),
  });
  return story;
}

/**
 * Expects a chapter to have just the diagnostics that are marked in it. A mark is a line of `~` under the columns at
 * fault, then the code, then optionally a colon and part of the message.
 */
export function expectMarks(annotated, options) {
  const lines = [];
  const marks = [];
  for (const line of dedent(annotated).split('\n')) {
    const [, margin, span, code, part = ''] = /^( *)(~+) ([\w-]+)(?:: (.*))?$/.exec(line) ?? [];
    if (!code) lines.push(line);
    else
      marks.push({
        code,
        line: lines.length,
        from: margin.length,
        to: margin.length + span.length,
        message: expect.stringContaining(part),
      });
  }
  expect(storyOf(lines.join('\n'), options).diagnostics(FILE)).toMatchObject(marks);
}
