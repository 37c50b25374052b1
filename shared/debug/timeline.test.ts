import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { read, storyOf } from '../runtime/testing/scripts.ts';
import { compileHeader, scenesOf } from '../story/compiler/compile-story.ts';
import { Timeline } from './timeline.ts';

const NO_ROUTE = { choices: [], answers: [], draws: [] };

function timelineOf(story, seed = 0) {
  return new Timeline(compileHeader(story), scenesOf(story), NO_ROUTE, seed);
}

const wandering = storyOf(
  [
    'label top',
    'set coins += random(1, 6)',
    '> You hold {coins}[join]',
    'call count(random(0, 200))',
    '> and wait.',
    'choice',
    '  > Where to?',
    '  * {once} The quay',
    '    background "#112233"',
    '  * The inn',
    '    ask name "Who?"',
    '  * Stay',
    'jump .top',
  ],
  'scene count(left)',
  '  label again',
  '  set left -= 1',
  '  if left > 0',
  '    jump .again',
  '  return',
  'var coins = 0',
  'var name = "Ada"',
);

test('going back and then forward gives the same states, whatever was drawn, picked and set', async () => {
  expect(wandering.diagnostics().filter(({ severity }) => severity === 'error')).toEqual([]);
  const ticks = fc.array(fc.nat(2500), { minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.property(fc.nat(), fc.array(fc.nat(), { minLength: 1 }), ticks, (seed, picks, returns) => {
      const timeline = timelineOf(wandering, seed);
      const states = [];
      const seen = () =>
        JSON.stringify([timeline.run.state, timeline.run.stage, timeline.run.progress], (_, value) =>
          value instanceof Map || value instanceof Set ? [...value] : value,
        );
      while (timeline.tick <= 2600) {
        const { halt, tick } = timeline.run.progress;
        const pick = picks[tick % picks.length];
        if (tick % 333 === 0) timeline.edit({ name: 'coins', value: pick });
        if (halt) timeline.plan(halt.type === 'choice' ? (pick % halt.options.length) + 1 : `guest ${pick}`);
        states.push(seen());
        timeline.advance();
      }
      for (const tick of returns) {
        timeline.seek(tick);
        for (const state of states.slice(tick, tick + 100)) {
          expect(seen()).toBe(state);
          timeline.advance();
        }
      }
    }),
    { seed: 5, numRuns: 15 },
  );
});

test('an endless loop keeps only its last hundred thousand steps', () => {
  const timeline = timelineOf(storyOf(['set coins += 1', 'jump start'], 'var coins = 0'));
  while (timeline.tick < 300_000) timeline.advance();
  expect(timeline.earliest).toBe(201_000);
  timeline.seek(timeline.earliest);
  expect(timeline.run.state.variables.get('coins')).toBe(67_000);
});

test('a draw of the route that the story could not make is a fault', () => {
  const story = storyOf(['> {random(1, 6)}', 'end']);
  const timeline = new Timeline(compileHeader(story), scenesOf(story), { ...NO_ROUTE, draws: [7] }, 0);
  while (timeline.canAdvance) timeline.advance();
  expect(timeline.run.progress.halt.message).toBe('The route draws 7 here, but the story draws 1 to 6.');
});

test.each([
  ['jump _', 'scene'],
  ['call _', 'scene'],
  ['set _ = 1', 'variable'],
  ['_: Hello.', 'character'],
])('playing into "%s" says what the checks say', async (line, noun) => {
  const story = storyOf([line, 'end']);
  const timeline = timelineOf(story);
  while (timeline.canAdvance) timeline.advance();
  const { message } = timeline.run.progress.halt;
  expect(message).toContain(`The ${noun} has not been chosen yet.`);
  expect(story.diagnostics().map((each) => each.message)).toContain(message);
  expect(await read(story)).toEqual(['!runtime-error@2']);
});
