import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { Command } from 'commander';
import { MAX_SEED, wholeNumber } from '../electron/cli/whole-number.ts';
import { command, invite } from './soak/agent.ts';
import { trendOf } from './soak/trend.ts';
import { cpuSeconds, type Vitals, vitalsOf } from './soak/vitals.ts';
import { openApp, type Window, writeLongStory } from './window.ts';
import { caretInProse, playFromHere, search, show, stopPlaying, type, TYPED } from './writer.ts';

interface Sample {
  minute: number;
  vitals: Vitals;
}

const REST_MS = 5000;
const IDLE_SECONDS = 20;
/** A slope needs a few points, however short the run. */
const LEAST_SAMPLES = 3;
const WARM_UP_ROUNDS = 2;

const number = (flag: string) => (typed: string) => wholeNumber(flag, typed, 0, MAX_SEED);
const { minutes, words, seed } = new Command('npm run soak --')
  .description('Works in the real window for a long time, and fails if anything keeps growing. It needs Linux.')
  .option('--minutes <number>', 'how long to take samples, after a warm-up', number('--minutes'), 20)
  .option('--words <number>', 'the story’s size', number('--words'), 1_000_000)
  .option('--seed <number>', 'which story', number('--seed'), 1)
  .parse()
  .opts<{ minutes: number; words: number; seed: number }>();

/** Leaves the story as long as it was, so that whatever grows is a leak. */
async function write(page: Page): Promise<void> {
  for (const view of ['Cards', 'Script'] as const) {
    await caretInProse(page, view);
    await type(page);
    for (const _ of TYPED) await page.keyboard.press('Backspace', { delay: 30 });
  }
}

async function play(page: Page): Promise<void> {
  await playFromHere(page);
  for (let beat = 0; beat < 30; beat++) await page.keyboard.press(beat % 5 === 4 ? '1' : 'Space', { delay: 100 });
  await stopPlaying(page);
}

async function lookAround(page: Page): Promise<void> {
  for (const view of ['Map', 'Assets', 'Cast', 'Notes', 'Translate', 'History', 'Search'] as const)
    await show(page, view);
  await search(page, 'harbour');
  for (const view of ['Outline', 'Script'] as const) await show(page, view);
}

async function soak(app: Window): Promise<Sample[]> {
  const { page } = app;
  const agent = await invite(page);
  async function round(): Promise<Vitals> {
    for (const work of [write, play, lookAround]) await work(page);
    for (const task of ['read', 'edit', 'debug', 'prove'] as const) await command(page, agent, task);
    await pause(REST_MS);
    return vitalsOf(app);
  }

  console.error('Warming up…');
  // The conversation on screen, and the records of changes behind it, grow until they reach their limits.
  while ((await page.locator('.conversation .earlier').count()) === 0) {
    for (const task of ['read', 'edit'] as const) await command(page, agent, task);
  }
  for (let done = 0; done < WARM_UP_ROUNDS; done++) await round();

  const started = performance.now();
  const minute = (): number => (performance.now() - started) / 60_000;
  const samples: Sample[] = [];
  while (minute() < minutes || samples.length < LEAST_SAMPLES) {
    samples.push({ vitals: await round(), minute: minute() });
    console.error(`${minute().toFixed(1)} min: ${Object.values(samples.at(-1)!.vitals).map(Math.round).join(' ')}`);
  }
  // An agent that waits for a command is part of an idle window. Its wait ends with the app.
  agent.wait().catch(() => {});
  return samples;
}

async function idleShare(app: Window): Promise<number> {
  await pause(REST_MS);
  const before = await cpuSeconds(app);
  await pause(IDLE_SECONDS * 1000);
  return ((await cpuSeconds(app)) - before) / IDLE_SECONDS;
}

function report(samples: Sample[]): void {
  const rounded = (value: number): number => Math.round(value * 10) / 10;
  const rows = Object.keys(samples[0]!.vitals)
    .toSorted()
    .map((name) => {
      const points = samples.map(({ minute, vitals }) => ({ minute, value: vitals[name]! }));
      const [first, middle, last] = [0, points.length >> 1, -1].map((at) => rounded(points.at(at)!.value));
      const { slope, isFlat } = trendOf(points);
      return [name, { first, middle, last, 'a minute': rounded(slope), flat: isFlat }] as const;
    });
  console.log(
    `${samples.length} rounds in ${rounded(samples.at(-1)!.minute)} minutes, on ${words.toLocaleString('en')} words`,
  );
  console.table(Object.fromEntries(rows));
  if (rows.some(([, { flat }]) => !flat)) process.exitCode = 1;
}

const scratch = mkdtempSync(join(tmpdir(), 'greenroom-soak-'));
try {
  const story = join(scratch, 'story');
  writeLongStory(story, words, seed);
  await using app = await openApp(story, join(scratch, 'home'), ['--js-flags=--expose-gc']);
  report(await soak(app));
  console.log(`Idle, with an agent waiting: ${(100 * (await idleShare(app))).toFixed(1)}% of a core`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
