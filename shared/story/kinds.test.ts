import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SEVERITIES } from './answers.ts';
import { KEYWORDS, KINDS } from './kinds.ts';
import { SAMPLE } from './testing/sample.ts';
import { parser } from './testing/stories.ts';

const lines = SAMPLE.split('\n');
const read = (page) => readFileSync(new URL(`../../docs/${String(page)}.md`, import.meta.url), 'utf8');

test('the sample story, on which many tests run, has every kind of statement', () => {
  const kinds = lines.map((line) => parser.parseLine(line).kind);
  expect([...KINDS.keys()].filter((kind) => !kinds.includes(kind))).toEqual([]);
});

test('every keyword is highlighted (else add it to highlights.scm)', () => {
  const highlighted = lines.flatMap((line) =>
    parser.highlight(line).flatMap(({ type, from, to }) => (type === 'keyword' ? line.slice(from, to) : [])),
  );
  expect([...KEYWORDS].filter((keyword) => !highlighted.includes(keyword))).toEqual([]);
});

test('the manual has every keyword and every diagnostic', () => {
  const manual = read('language') + read('translation');
  const words = [...KEYWORDS, ...Object.keys(SEVERITIES)];
  expect(words.filter((word) => !new RegExp(`\`${word}[ \`]`).test(manual))).toEqual([]);
});
