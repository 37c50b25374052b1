import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { storyOf } from '../../runtime/testing/scripts.ts';
import { playtest } from '../playtest.ts';
import { programOf } from '../../story/compiler/compile-story.ts';
import { storyTestQueries } from './queries.ts';
import { expecting, formatTest, parseTest } from './test-file.ts';

const RING = ['  * {if trust < 1} Ring the harbour bell', '    set trust += 2', '    end rung'];
const WALK = ['  * Walk home', '    end home'];
const story = (lines: string[], ...rest: string[]) => storyOf(lines, 'var trust = 0', ...rest);

function saved(source, ending: string) {
  const { byEnding } = playtest(programOf(source), { runs: 200, seed: 0 });
  return storyTestQueries.testOfRoute(source, byEnding.find(({ name }) => name === ending).readings.shortest.route)
    .text;
}
const result = (source, text: string) => storyTestQueries.testResult(source, { file: 'tests/a.route', text }).result;
const failures = (source, text: string) =>
  result(source, text).failures.map(({ line, message }) => `${line}: ${message}`);

const TEST = `${saved(story(['choice', ...RING, ...WALK]), 'rung')}expect trust == 2\n`;
const reworded = (words: string) => RING.with(0, `  * ${words}`);
const ID = TEST.split(' ')[1];

test('a saved route reads as its picks', () => {
  expect(TEST).toBe(`pick ${ID} Ring the harbour bell\nend rung\nexpect trust == 2\n`);
});

test.each([
  ['inserted and reordered options', story(['choice', ...WALK, '  * Swim', '    end wet', ...RING])],
  ['a typo fix', story(['choice', ...reworded('Ring the harbor bell!'), ...WALK])],
  ['a move', story(['jump quay'], 'scene quay', ...['choice', ...RING, ...WALK].map((line) => `  ${line}`))],
  ['new words under the same id', story(['choice', ...reworded(`Sound the alarm ^${ID}`), ...WALK])],
  ['a new shuffle', story(['> [shuffle]Fog|Rain[/shuffle].', 'choice', ...RING, ...WALK])],
])('a test survives %s', (_, changed) => {
  expect(failures(changed, TEST)).toEqual([]);
});

test.each([
  [['choice', ...WALK], '2: Pick 1, "Ring the harbour bell", is gone. The choice here offers "Walk home".'],
  [
    ['set trust = 5', 'choice', ...WALK, ...RING],
    '6: Pick 1, "Ring the harbour bell", is no longer on offer: its condition is false, since trust is 5.',
  ],
  [
    ['choice', '  * Wait', 'choice', ...RING],
    '2: The route meets a new choice, which offers "Wait". Pick 1, "Ring the harbour bell", belongs to another, in the scene start.',
  ],
  [['choice', ...RING.with(1, '    set trust += 1')], '5: Expected trust == 2, but trust is 1.'],
  [['choice', ...RING.with(2, '    end sunk')], '5: The route should end at "rung", but ends at "sunk".'],
  [['end early'], '2: The story ends at "early" before pick 1, "Ring the harbour bell".'],
  [['> Again.', 'jump start'], '2: The story goes on and on here without a choice or an ending.'],
])('a failure says what differed, and where: %#', (lines, message) => {
  expect(failures(story(lines), TEST)).toEqual([message]);
});

test('an option that reads alike does not stand in for one that is gone', () => {
  const door = (letter: string) => [`  * Take door ${letter}`, `    set trust = ${letter === 'A' ? 1 : 2}`];
  const doors = story(['choice', ...door('A'), ...door('B'), 'end out']);
  const { text } = storyTestQueries.testOfRoute(doors, { choices: [1], answers: [], draws: [], steps: 2 });
  expect(failures(story(['choice', ...door('B'), 'end out']), text)[0]).toContain('is gone');
});

test('draws, answers and what earlier playthroughs left are kept', () => {
  const lines = [
    'ask word "Who?"',
    'if again and word == "Ada" and random(1, 6) == 4',
    '  end in',
    'set again = true',
    'end out',
  ];
  const source = story(lines, 'var word = ""', 'var persistent again = false');
  const earlier = [{ choices: [], answers: [''], draws: [], steps: 5 }];
  const { text } = storyTestQueries.testOfRoute(source, {
    choices: [],
    answers: ['Ada'],
    draws: [4],
    steps: 4,
    earlier,
  });
  expect(text).toBe('given again = true\nanswer "Ada"\ndraw 4\nend in\n');
  expect(result(source, text)).toMatchObject({ passed: true, notes: [] });
  expect(failures(source, text.replace('4', '9'))).toEqual([
    '3: The test draws 9, but the story draws from 1 to 6 here.',
  ]);
});

test('a file may be untidy, and a wrong line or condition is named', () => {
  const source = story(['choice', ...RING, ...WALK]);
  expect(failures(source, `\uFEFF// Why\r\n\r\n${TEST.replace('end ', '\tEnd  ').replaceAll('\n', '\r\n')}`)).toEqual(
    [],
  );
  expect(failures(source, `${TEST}<<<<<<< HEAD`)[0]).toContain('Line 4 of the test, "<<<<<<< HEAD", cannot be read.');
  expect(failures(source, `${TEST}expect trst > 1`)[0]).toContain('Did you mean "trust"?');
  expect(expecting(`// Why\n${TEST}`, { conditions: ['a\nb'] })).toBe(`// Why\n${TEST.split('\n')[0]}\nexpect a b\n`);
});

test('whatever was typed or left behind comes back from the file', async () => {
  const text = fc.string({ unit: 'binary' });
  await fc.assert(
    fc.property(text, fc.oneof(text, fc.integer(), fc.boolean()), (typed, left) => {
      const written = { given: new Map([['left', left]]), moves: [{ kind: 'answer', text: typed }], conditions: [] };
      expect(parseTest(formatTest(written))).toEqual(written);
    }),
    { seed: 1, examples: [['\u2028', '\u2028']] },
  );
});
