import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { assetName, quoted, quotedProse, toName } from '../../../shared/story/spelling.ts';
import { parser } from '../../../shared/story/testing/stories.ts';
import { readCondition, spellCondition, spellValue } from './condition.ts';
import { editFields, parseFormula, readFields } from './field-edit.ts';
import { INSERTABLE, STATEMENTS } from './statements.ts';

const RUNS = { seed: 4, numRuns: 1500 };
const words = fc.oneof(
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 6 }),
  fc.constantFrom('at', 'with', 'stop', 'Old Harbour', 'a // b', '01', 'a-b', 'مریم', '"', '\\', 'if', 'show', 'end'),
);
const name = words.map(toName);
const file = words.filter((text) => !text.startsWith('#')).map(assetName);
const number = fc.double({ min: -1e9, max: 1e9, noNaN: true }).map((value) => Math.round(value * 1e7) / 1e7 || 0);
const text = words.filter((each) => !/\p{Cc}/u.test(each));
const row = fc.oneof(
  fc.record({ kind: fc.constantFrom('flag', 'visited'), name, holds: fc.boolean() }),
  fc.record({
    kind: fc.constant('comparison'),
    name,
    comparison: fc.constantFrom('==', '<', '>='),
    value: fc.oneof(number, text),
  }),
);
const condition = fc.record({
  join: fc.constantFrom('and', 'or'),
  isNegated: fc.boolean(),
  rows: fc.array(row, { minLength: 2, maxLength: 4 }),
});
const list = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => `(${names.join(', ')})`);
// prettier-ignore
const SPELLINGS = {
  background: file, sprite: file, pose: file, audio: file, place: name, variable: name, declared: name, ending: name,
  who: file, arguments: list, parameters: list, title: name, string: words.map(quoted), template: words.map(quotedProse),
  position: fc.constantFrom('left', '-5%'), transition: fc.constantFrom('fade', 'wipe'), effect: fc.constant('flash'),
  operator: fc.constantFrom('=', '+='), lifetime: fc.constant('persistent'), seconds: fc.constantFrom('0.5', '3'),
  color: fc.constant('"#abc"'), condition: condition.map(spellCondition), value: fc.oneof(number, text).map(spellValue),
};
const LINES = [
  ...INSERTABLE.map((each) => each.text),
  'music stop',
  'chapter One',
  'scene a',
  'character a',
  'var a = 1',
];

test('every statement starts as a line of its own kind', () => {
  for (const { kind, text } of INSERTABLE) expect(parser.parseLine(text).kind).toBe(kind);
});

test('any run of edits parses, reads back, and leaves the other fields, the indentation and the comment', async () => {
  const runs = fc.constantFrom(...LINES).chain((line) => {
    const edits = STATEMENTS[parser.parseLine(line).kind]!.fields.map((field) =>
      fc.tuple(
        fc.constant(field),
        field.unset ? fc.option(SPELLINGS[field.control], { nil: undefined, freq: 2 }) : SPELLINGS[field.control],
      ),
    );
    return fc.tuple(fc.constant(line), edits.length > 0 ? fc.array(fc.oneof(...edits)) : fc.constant([]));
  });
  await fc.assert(
    fc.property(runs, ([start, edits]) => {
      let line = `\t ${start.replace(' ', '   ')}  // stop at "this"`;
      for (const [field, spelled] of edits) {
        const before = readFields(parser, line);
        if (field.needs && !before[field.needs]) continue;
        const edited = editFields(parser, line, { [field.name]: spelled });
        const dropped = field.name === 'transition' && !spelled ? { seconds: undefined } : {};
        expect(readFields(parser, edited)).toEqual({ ...before, ...dropped, [field.name]: spelled });
        expect(edited).toMatch(/^\t \S.*\S {2}\/\/ stop at "this"$/su);
        if (spelled && before[field.name])
          expect(editFields(parser, edited, { [field.name]: before[field.name] })).toBe(line);
        line = edited;
      }
    }),
    RUNS,
  );
});

test.each([
  ['show  mira   at  left // x', { pose: 'sad' }, 'show  mira sad   at  left // x'],
  ['show"a b"at left', { name: 'mira' }, 'show mira at left'],
  ['music stop fade 2', { fade: undefined }, 'music stop'],
  ['character a sprites b color "red"', { color: undefined }, 'character a sprites b'],
  ['mira:  Hi (you)', { pose: 'sad' }, 'mira (sad):  Hi (you)'],
  ['mira ( "a b" ): Hi', { pose: undefined }, 'mira: Hi'],
  ['  * {name} waits', { guard: 'once' }, '  * {once} {name} waits'],
  ['* {if a == "}"}  Go', { guard: undefined }, '*  Go'],
  ['* {else}', { guard: 'once' }, '* {once} …'],
])('%s is edited in place', (line, edits, edited) => {
  expect(editFields(parser, line, edits)).toBe(edited);
});

test('an edit that would not parse is refused with the reason', () => {
  expect(() => editFields(parser, 'var a = 1', { value: 'b' })).toThrow('A variable starts as');
  expect(() => parseFormula(parser, 'a = 1')).toThrow('write ==');
  expect(() => parseFormula(parser, 'a // b')).toThrow('not complete');
});

test('the rows of a condition come back from the script as they were', async () => {
  await fc.assert(
    fc.property(condition, (built) => {
      expect(readCondition(parseFormula(parser, spellCondition(built)).expression)).toEqual(built);
    }),
    { ...RUNS, numRuns: 300 },
  );
});

test.each(['a and (b or c)', 'a + 1 > 2', 'a > b', 'visits(a) > 1', 'false', 'a > true'])(
  '%s stays a formula',
  (formula) => {
    expect(readCondition(parseFormula(parser, formula).expression)).toBeUndefined();
  },
);
