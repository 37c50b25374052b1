import { expect, test } from 'vitest';
import { follow } from '../prover/route.ts';
import { storyOf } from '../runtime/testing/scripts.ts';
import { playtest } from './playtest.ts';
import { readingTime, share } from './report.ts';
import { programOf } from '../story/compiler/compile-story.ts';

function tested(lines: string[], rest: string[] = [], runs = 400, seed = 1) {
  const program = programOf(storyOf(lines, ...rest));
  return { program, ...playtest(program, { runs, seed }) };
}

const FORK = [
  '> One two three.',
  'choice',
  '  * Stay',
  '    end home "Home"',
  '  * Go',
  '    if random(1, 50) == 1',
  '      > A comet, seen by few.',
  '      > It fades.',
  '    if false',
  '      > Never.',
  '      end lost',
  '    end away',
];

test('readers spread over the endings, and each reading is a route that leads there', () => {
  const { program, runs, lines, endings, byEnding, rare, coverage } = tested(FORK);
  expect(endings.home + endings.away).toBe(runs);
  expect(Math.abs(endings.home - 200)).toBeLessThan(40);
  expect(byEnding.at(-1)).toMatchObject({ name: 'lost', readers: 0, readings: undefined });
  expect(byEnding.find(({ name }) => name === 'away').readings).toMatchObject({
    shortest: { words: 3 },
    typical: { words: 3 },
    longest: { words: 10, route: { choices: [2], draws: [1] } },
  });
  for (const { name, readings = {} } of byEnding) {
    for (const { route } of Object.values(readings)) {
      expect(follow(program, route).interpreter.step()).toMatchObject({ type: 'end', name });
    }
  }
  expect(rare).toMatchObject([
    { text: 'Never.', readers: 0, line: 10 },
    { text: 'A comet, seen by few.', lines: 2 },
  ]);
  expect(lines).toBe(runs + 2 * rare[1].readers);
  expect(coverage).toEqual({ seen: 3, total: 4 });
});

test('the seed decides everything', () => {
  expect(tested(FORK)).toEqual(tested(FORK));
  expect(tested(FORK, [], 400, 2).endings).not.toEqual(tested(FORK).endings);
});

test('faults and loops are counted, each with a route that can be followed', () => {
  const { program, troubles, endings } = tested(
    ['choice', '  * A', '    set n = 1 / n', '  * B', '    jump spin', '  * C', '    jump talk', '  * D', 'end'],
    ['var n = 0', 'scene spin', '  set n += 1', '  jump spin', 'scene talk', '  > Again.', '  jump talk'],
    100,
  );
  expect(troubles.map(({ code, scene, route }) => `${route.choices.join()} ${code} ${scene}`).sort()).toEqual([
    '1 runtime-error start',
    '2 endless-loop spin',
    '3 unfinished talk',
  ]);
  expect(troubles.reduce((sum, { readers }) => sum + readers, endings['(unnamed)'])).toBe(100);
  for (const { route } of troubles) expect(follow(program, route) && route.steps).toBeLessThan(100);
});

test('a long silent loop that ends is no fault', () => {
  const counting = ['label up', 'set n += 1', 'if n < 9000', '  jump .up', 'end counted'];
  const { program, endings, byEnding } = tested(counting, ['var n = 0'], 3);
  expect(endings).toEqual({ counted: 3 });
  expect(follow(program, byEnding[0].readings.typical.route).interpreter.step()).toMatchObject({ type: 'end' });
});

test('a loop that works hard between its lines is given up early', () => {
  const toiling = ['> Again.', 'set n = 0', 'label up', 'set n += 1', 'if n < 9000', '  jump .up', 'jump start'];
  const { troubles, lines } = tested(toiling, ['var n = 0'], 1);
  expect(troubles).toMatchObject([{ code: 'unfinished' }]);
  expect(lines).toBeLessThan(100);
});

test('readers sometimes type what the story looks for', () => {
  const asking = ['ask word "Password?"', 'if word == "kelp"', '  end in', 'end out'];
  expect(Object.keys(tested(asking, ['var word = ""']).endings).sort()).toEqual(['in', 'out']);
});

test('figures are told as a writer would say them', () => {
  expect([10, 199, 2000, 13_000].map(readingTime)).toEqual(['3 s', '1 min', '10 min', '1 h 5 min']);
  expect([0, 1, 500, 999, 1000].map((part) => share(part, 1000))).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});
