import { expect, test } from 'vitest';
import { outlineRows } from './outline-rows.ts';

const file = 'chapters/01-quay.story';

test('a scene is marked with its worst problem, and a chapter with the worst of all', () => {
  const scenes = [3, 10, 20].map((line) => ({ name: `at_${line}`, line }));
  const problems = [
    { line: 20, severity: 'warning' },
    { line: 9, severity: 'warning' },
    { line: 4, severity: 'error' },
  ];
  const rows = outlineRows(file, { file, title: 'The Quay', scenes }, problems);
  expect(rows.map(({ mark }) => mark)).toEqual(['error', 'error', undefined, 'warning']);
});

test('a chapter that has not been read yet goes by its file name', () => {
  expect(outlineRows(file, undefined)).toEqual([{ kind: 'chapter', name: '01-quay', file, line: 1 }]);
});
