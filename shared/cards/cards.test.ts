import { Text } from '@codemirror/state';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parser } from '../story/testing/stories.ts';
import { addBranch, dropCards, duplicateCards, nudgeCards, removeCards } from './arrange.ts';
import { cardsBetween, linesOf } from './blocks.ts';
import { addLine, proseAt, retype } from './writing.ts';

const LINES = [
  'character mira  "Mira" // lead',
  '',
  '// The quay.',
  'scene start',
  '\tmira (sad):   Late \\{again}.',
  '  ',
  '\tchoice   // hard',
  '\t\t* {once} Stay',
  '\t\t\t// slowly',
  '\t\t\t> Rain.',
  '\t\t* Go',
  '',
  '\tif true',
  '\t\twait   1',
  '\telse',
  '\t\t> Sun.',
  '\tend',
  '',
];
const sheet = { parser, text: Text.of(LINES) };
const after = ({ changes }) => changes.apply(sheet.text).toJSON();
const cards = LINES.flatMap((line, index) => (line.trim() ? index + 1 : []));
const anyCard = fc.constantFrom(...cards);
const anyProse = fc.constantFrom(...cards.filter((line) => proseAt(sheet, line)));
const anyWords = fc
  .array(fc.constantFrom(...'{ } [ ] \\ | ^abc123 [b] [/b] [join] {once} {x} a 😀 😁 : //'.split(' '), ' '))
  .map((pieces) => pieces.join(''));
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 4, numRuns: 150 });

test('whatever is typed reads back as typed, and changes only the words of its card', () =>
  check(anyProse, anyWords, (line, words) => {
    const lines = after(retype(sheet, line, words));
    expect(lines.with(line - 1, LINES[line - 1])).toEqual(LINES);
    expect(proseAt({ parser, text: Text.of(lines) }, line)).toMatchObject({ head: proseAt(sheet, line).head, words });
  }));

test('adding, duplicating and removing leave every other byte', () =>
  check(anyCard, (line) => {
    const lines = cardsBetween(sheet, line);
    const added = addLine(sheet, line);
    expect(after(added).toSpliced(added.line - 1, 1)).toEqual(LINES);
    expect(after(duplicateCards(sheet, lines))).toEqual(LINES.toSpliced(lines.last, 0, ...linesOf(sheet, lines)));
    expect(after(removeCards(sheet, lines))).toEqual(LINES.toSpliced(lines.first - 1, lines.last - lines.first + 1));
  }));

test('a move changes only the place and the indentation of what moves', () =>
  check(anyCard, anyCard, fc.constantFrom(1, -1, 0), (line, target, way) => {
    const lines = cardsBetween(sheet, line);
    const moved = way ? nudgeCards(sheet, lines, way) : dropCards(sheet, lines, target);
    fc.pre(moved !== undefined);
    const rest = after(moved);
    const taken = rest.splice(moved.line - 1, lines.last - lines.first + 1);
    expect(rest).toEqual(after(removeCards(sheet, lines)));
    expect(taken.map((text) => text.replace(/^\t+/, ''))).toEqual(
      linesOf(sheet, lines).map((text) => text.replace(/^\t+/, '')),
    );
  }));

test('a brace that was escaped on purpose stays so', () => {
  expect(after(retype(sheet, 5, '  So late {again}.'))[4]).toBe('\tmira (sad):   So late \\{again}.');
});

test('a card moves down into a block, and a condition takes no second else', () => {
  expect(after(nudgeCards(sheet, cardsBetween(sheet, 10), 1)).slice(9, 11)).toEqual(['\t\t* Go', '\t\t\t> Rain.']);
  expect(addBranch(sheet, 14, 'else')).toBeUndefined();
});
