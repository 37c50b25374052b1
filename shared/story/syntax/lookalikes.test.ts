import { expect, test } from 'vitest';
import { parser } from '../testing/stories.ts';

test.each([
  ['ada：「はい」：', 3, 'Type ":" here'],
  ['ada（glad）: Yes', 3, 'Type "(" here'],
  ['＞ Rain', 0, 'Type ">" here'],
  ['set x = １', 8, 'Type "1" here'],
  ['set x = y – 1', 10, 'Type "-" here'],
  ['> Wait – {x ≥ 1}', 12, 'Type ">=" here'],
  ['> {x == “a”}', 8, 'straight quotes'],
  ['\u200fمریم: ہاں', 0, 'invisible character (U+200F)'],
  ['ada\u202f: Oui', 3, 'special space (U+202F)'],
  ['jmup “away”', 0, 'No line starts with "jmup"'],
])('%j is faulted at column %i', (line, from, cause) => {
  expect(parser.parseLine(line)).toMatchObject({ kind: 'broken', from, message: expect.stringContaining(cause) });
});
