import { Text } from '@codemirror/state';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffLines, mergeLines } from './diff-lines.ts';
import { applyHunks, invertHunks, splitLines } from './hunks.ts';
import { changesOf, claimedLines } from './shown-changes.ts';
import { changesIn, fewLines, keystrokes } from './testing/arbitraries.ts';

const seeded = { seed: 1, numRuns: 2000 };

test('split lines join to the same text, and only the last lacks a line end', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom('a', '\r', '\n') }), (text) => {
      const lines = splitLines(text);
      expect(lines.join('')).toBe(text);
      expect(lines.map((line) => line.replace(/[\r\n]/g, ''))).toEqual(text.split(/\r\n|\r|\n/));
    }),
    seeded,
  );
});

test('a diff leads from one text to the other, its inverse leads back, and its change set agrees', async () => {
  await fc.assert(
    fc.property(fewLines, fewLines, (before, after) => {
      const hunks = diffLines(before, after);
      expect(applyHunks(before, hunks)).toEqual(after);
      expect(applyHunks(after, invertHunks(hunks))).toEqual(before);
      expect(changesOf(hunks, Text.of(before)).apply(Text.of(before)).toJSON()).toEqual(after);
    }),
    seeded,
  );
});

test('the lines that a change set claims make the same change', async () => {
  await fc.assert(
    fc.property(fewLines, keystrokes, (lines, edits) => {
      const text = Text.of(lines);
      const changes = changesIn(text, edits);
      expect(changesOf(claimedLines(changes, text), text).apply(text).toString()).toBe(changes.apply(text).toString());
    }),
    seeded,
  );
});

test.each([
  ['edits of neighbouring lines', 'aBc', 'abC', 'aBC'],
  ['insertions at one place', 'axbc', 'aybc', 'ayxbc'],
  ['an insertion beside a removal', 'axbc', 'ac', 'axc'],
  ['edits of one line', 'axc', 'ayc', undefined],
  ['an insertion inside a removal', 'abxc', 'a', undefined],
])('merging %s', (_name, mine, theirs, merged) => {
  expect(mergeLines(['a', 'b', 'c'], mine.split(''), theirs.split(''))?.join('')).toBe(merged);
});

test('a chapter rewritten from top to bottom is one hunk', () => {
  const chapter = (word: string) => Array.from({ length: 200_000 }, (_, i) => `${word} ${i}`);
  expect(diffLines(chapter('old'), chapter('new'))).toHaveLength(1);
});
