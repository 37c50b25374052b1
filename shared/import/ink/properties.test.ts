import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../refusal.ts';
import { imported, original, route } from './testing/play.ts';
import { randomStories } from './testing/random-stories.ts';

// ink keeps a doubled space in an option, where a story shows one.
const spacedOnce = (shown) =>
  shown.map((step) => (Array.isArray(step) ? step.map((text) => text.replace(/ +/g, ' ')) : step));

test('a random story plays as in inkjs, unless something in it is reported', { timeout: 60_000 }, async () => {
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(randomStories, async (script) => {
      const ours = imported(script);
      expect(ours.errors).toEqual([]);
      if (ours.skipped.length > 0) return;
      const theirs = original(script);
      compared++;
      for (const seed of [1, 2, 3]) {
        expect(spacedOnce(await ours.play(route(seed, 12)))).toEqual(spacedOnce(theirs(route(seed, 12))));
      }
    }),
    { seed: 1, numRuns: 60, endOnFailure: true },
  );
  expect(compared).toBeGreaterThan(25);
});

test('a damaged story is refused, or comes over without an error', { timeout: 60_000 }, async () => {
  const marks = fc.constantFrom('', '\n', ...'{ } | * + - -> ->-> <- <> ~ = # [ ] ( ) " \\ /* : ^ é'.split(' '));
  await fc.assert(
    fc.asyncProperty(randomStories, fc.noBias(fc.nat()), fc.nat(20), marks, async (script, place, length, mark) => {
      const at = place % script.length;
      try {
        expect(imported(script.slice(0, at) + mark + script.slice(at + length)).errors).toEqual([]);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    { seed: 1, numRuns: 60, endOnFailure: true },
  );
});
