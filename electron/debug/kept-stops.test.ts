import { ChangeSet, Text } from '@codemirror/state';
import { expect, test } from 'vitest';
import { carried, foundAgain, onLine } from './kept-stops.ts';

const file = 'chapters/01.story';
const SCRIPT = 'scene a\n  > One.\n  > Two.\n  > Three.\n  end';
const before = Text.of(SCRIPT.split('\n'));
const two = onLine({ file, line: 3, condition: 'x' }, before, 3);

function linesAfter(...replacements: [string, string][]) {
  const changes = ChangeSet.of(
    replacements.map(([old, insert]) => ({ from: SCRIPT.indexOf(old), to: SCRIPT.indexOf(old) + old.length, insert })),
    before.length,
  );
  return carried(two, [{ file, before, changes, after: changes.apply(before) }]).map(({ line }) => line);
}

test('a breakpoint stays with a line that is pushed down, reworded or moved', () => {
  expect(linesAfter(['One.', 'One.\n  > More.'])).toEqual([4]);
  expect(linesAfter(['Two', 'Deux'])).toEqual([3]);
  expect(linesAfter(['  > Two.', '  > Deux.'])).toEqual([3]);
  expect(linesAfter(['  > Two.\n', ''], ['  end', '  > Two.\n  end'])).toEqual([4]);
});

test('a breakpoint goes with its line or its chapter, and follows a rename', () => {
  expect(linesAfter(['  > Two.\n', ''])).toEqual([]);
  expect(linesAfter(['\n  > Two.', ''])).toEqual([]);
  expect(carried(two, [{ file, before }])).toEqual([]);
  const renamed = { file: 'chapters/02.story', from: file, before, after: before };
  expect(carried(two, [renamed])).toEqual([{ ...two, file: renamed.file }]);
});

test('a breakpoint is found again in a chapter that was edited while the project was closed', () => {
  expect(foundAgain(two, Text.of(['// New', ...SCRIPT.split('\n')]))).toEqual([{ ...two, line: 4 }]);
  expect(foundAgain(two, Text.of(['scene a']))).toEqual([]);
});
