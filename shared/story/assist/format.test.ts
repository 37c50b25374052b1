import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyHunks, splitLines } from '../../project/hunks.ts';
import { shownLine } from '../../project/stored-line.ts';
import { SAMPLE } from '../testing/sample.ts';
import { FILE, storyOf } from '../testing/stories.ts';
import { formatting } from './format.ts';

function format(text) {
  const story = storyOf({ [FILE]: text });
  return applyHunks(story.lines(FILE)!, formatting(story, FILE)).join('');
}

/** Every statement with its id, prose and nesting, and every comment, but no column. */
function meaning(text) {
  const sections = storyOf({ [FILE]: text }).sections();
  const told = sections.map(({ statements, closingComment }) => [statements, closingComment]);
  return [
    JSON.stringify(told, (key, value) => (key === 'from' || key === 'to' ? 0 : value)),
    splitLines(text).flatMap((line) => shownLine(line).match(/\/\/.*/) ?? []),
  ];
}

test('a tidy chapter stays as it is', () => expect(format(SAMPLE)).toBe(SAMPLE));

test.each([
  ['set  a=-1+b*( 2- -c )   // as  it was', 'set a = -1 + b * (2 - -c) // as  it was'],
  ['set a = not(b)?min( 1,2 ):visits( .top )', 'set a = not (b) ? min(1, 2) : visits(.top)'],
  ['show  ines   at -10%  with fade  ', 'show ines at -10% with fade'],
  ['ines(sad) :Two  {a+1}  [b]x[/b] ^abc123', 'ines (sad): Two  {a+1}  [b]x[/b] ^abc123'],
  ['ask   a   " {a+1}  b " ^abc123', 'ask a " {a+1}  b " ^abc123'],
  ['jump  b ( 1,"x  y" )', 'jump b(1, "x  y")'],
  ['//  a  note', '//  a  note'],
])('%s is spaced', (line, tidy) => {
  expect(format(`\uFEFFscene a\r\n\t${line}\r\n\tend`)).toBe(`\uFEFFscene a\r\n  ${tidy}\r\n  end`);
});

test('a scene with a broken line is left alone', () => {
  expect(format('scene a\n    jump\nscene b\n    end')).toBe('scene a\n    jump\nscene b\n  end');
});

test('formatting is idempotent, and keeps meaning, prose, comments and ids', async () => {
  const lines = SAMPLE.replace('  + And more.', '  > Same.\n  >  Same.\n  > Same.\n  // Note\n  ask name ""').split(
    '\n',
  );
  const mess = fc.record({
    gaps: fc.array(fc.constantFrom(' ', ' ', '  ', '\t'), { minLength: 1, maxLength: 5 }),
    isTight: fc.boolean(),
    tail: fc.constantFrom('', '', ' ', '  // why', ' ^id', ' ^id '),
  });
  const messes = fc.array(mess, { minLength: lines.length, maxLength: lines.length });
  let changed = 0;
  const property = fc.property(
    messes,
    fc.constantFrom('\t', ' ', '    '),
    fc.constantFrom('\n', '\r\n'),
    (all, unit, end) => {
      const text = lines
        .map((line, at) => {
          const { gaps, isTight, tail } = all[at]!;
          const words = isTight ? line.trim().replace(/ ?([=<>:,]+|\+=) ?/g, '$1') : line.trim();
          const spaced = words.replace(/ /g, (_, column) => gaps[column % gaps.length]!);
          const indent = unit.repeat(line.search(/\S|$/) / 2);
          return line && indent + spaced + tail.replace('id', String(at).padStart(6, '0'));
        })
        .join(end);
      const tidy = format(text);
      changed += Number(tidy !== text);
      expect(meaning(tidy)).toEqual(meaning(text));
      expect(format(tidy)).toBe(tidy);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 40, endOnFailure: true });
  expect(changed).toBeGreaterThan(30);
});
