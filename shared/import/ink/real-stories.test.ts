import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { realStory } from '../../../e2e/testing/stories.ts';
import { imported, original, route } from './testing/play.ts';

const intercept = realStory('ink/the-intercept');
const proof = realStory('ink/ink-proof');
const read = (...path) => new TextDecoder().decode(readFileSync(join(...path)));

test.skipIf(!intercept)(
  'The Intercept comes over whole, and plays as in inkjs on 1,000 routes',
  { timeout: 120_000 },
  async () => {
    const script = read(intercept, 'TheIntercept.ink');
    const [ours, theirs] = [imported(script), original(script)];
    expect([ours.skipped, ours.errors]).toEqual([[], []]);
    for (let seed = 1; seed <= 1000; seed++) expect(await ours.play(route(seed))).toEqual(theirs(route(seed)));
  },
);

test.skipIf(!proof)('each ink-proof case plays right or says why not, and nine in ten play right', async () => {
  const cases = readdirSync(proof).filter((name) => /^I\d+$/.test(name));
  const [wrong, silent] = [[], []];
  for (const name of cases) {
    const files = readdirSync(join(proof, name), { recursive: true }).filter((file) => file.endsWith('.ink'));
    const story = imported(Object.fromEntries(files.map((file) => [file, read(proof, name, file)])), 'story.ink');
    expect(story.errors, name).toEqual([]);
    const picks = read(proof, name, 'input.txt').match(/\d+/g) ?? [];
    const shown = await story.play(() => (picks.length > 0 ? picks.shift() - 1 : undefined));
    const lines = shown.flatMap((step) => (Array.isArray(step) ? step.map((text, at) => `${at + 1}: ${text}`) : step));
    const expected = read(proof, name, 'transcript.txt').replaceAll('?> ', '').split('\n').filter(Boolean);
    if (lines.join('\n') === expected.join('\n')) continue;
    wrong.push(name);
    if (story.skipped.length === 0) silent.push(name);
  }
  expect(silent).toEqual([]);
  expect(wrong.length, wrong.join()).toBeLessThan(cases.length / 10);
});
