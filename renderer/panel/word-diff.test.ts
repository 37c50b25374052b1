import { expect, test } from 'vitest';
import { markWords, spellUnseen } from './word-diff.ts';

test.each([
  ['The tide is out.', 'The tide is in.', 'in'],
  ['سمندر خاموش ہے', 'سمندر گہرا ہے', 'گہرا'],
  ['今日は海が静かです', '今日は森が静かです', '森'],
  ['Hello 👩‍👩‍👧', 'Hello 👩‍👩‍👦', '👩‍👩‍👦'],
])('only the changed word of "%s" is marked', (before, after, word) => {
  const pieces = markWords(after, before, 'added');
  expect(pieces.filter(({ isChanged }) => isChanged).map(({ text }) => text)).toEqual([word]);
  expect(pieces.map(({ text }) => text).join('')).toBe(after);
});

test('hidden characters are spelled out, but emoji and joined letters are left whole', () => {
  expect(spellUnseen('a\u202Eb\u200Bc\u{E0041}')).toBe('a‹U+202E›b‹U+200B›c‹U+E0041›');
  const ordinary = '\t👩‍👩‍👧 ❤️ می\u200Cروم';
  expect(spellUnseen(ordinary)).toBe(ordinary);
});
