import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { findChromium, launchChromium } from '../../e2e/testing/browser.ts';
import { percentile, type Fixture, type Row } from '../benchmark.ts';
import { CLI, medianOf, runProcess, script } from '../measure-process.ts';
import { generateStory, writeStory } from '../stories/generate.ts';

const LOADS = 7;

/** The built CLI publishes a folder, and Chromium opens it beside a game of 1,000 words. */
export async function publish({ dir, words, seed }: Fixture): Promise<Row[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'greenroom-publish-'));
  const game = join(scratch, 'game');
  try {
    const ours = medianOf(3, [CLI, 'publish', dir, game]);
    const beside = { name: 'inkjs compiles it', ...medianOf(3, [script('compile-ink.js'), join(dir, 'story.ink')]) };
    const bytes =
      gzipSync(readFileSync(join(game, 'game.js'))).length + gzipSync(readFileSync(join(game, 'game.css'))).length;
    const note = `the player is ${(bytes / 1000).toFixed(1)} KB gzipped, of 30 allowed`;
    const lines = await firstLines(gameWithoutFades(words, seed, scratch), gameWithoutFades(1000, seed, scratch));
    return [{ job: 'publish, whole process', ours, beside, target: { ratio: 0.5 }, note }, ...lines];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** A fade takes as long in any game, and would hide the difference in loading. */
function gameWithoutFades(words: number, seed: number, scratch: string): string {
  const { files, ...story } = generateStory({ words, seed });
  const [dir, game] = [join(scratch, `story-${words}`), join(scratch, `game-${words}`)];
  const cut = Object.entries(files).map(([file, text]) => [file, text.replaceAll(' with fade', '')] as const);
  writeStory({ ...story, files: Object.fromEntries(cut) }, dir);
  runProcess([CLI, 'publish', dir, game]);
  return game;
}

async function firstLines(game: string, smallGame: string): Promise<Row[]> {
  const chromium = findChromium();
  if (!chromium) return [];
  const browser = await launchChromium(chromium);
  try {
    const [ours, floor]: [number[], number[]] = [[], []];
    for (let load = 0; load < LOADS; load++) {
      ours.push(await timeToFirstLine(browser, game));
      floor.push(await timeToFirstLine(browser, smallGame));
    }
    return [
      {
        job: 'open a published game, to its first line',
        ours: { milliseconds: percentile(ours, 0.5) },
        beside: { name: 'a game of 1,000 words', milliseconds: percentile(floor, 0.5) },
        target: { ratio: 1.5 },
      },
    ];
  } finally {
    await browser.close();
  }
}

// In the page, so that the figure holds none of the driver's own delays.
const READER = `window.firstLine = new Promise((resolve) => {
  let isStarted = false;
  new MutationObserver(() => {
    if (isStarted) return document.querySelector('.stage .words')?.textContent && resolve(performance.now());
    const start = [...document.querySelectorAll('button')].find((button) => button.textContent === 'Start');
    isStarted = Boolean(start);
    start?.click();
  }).observe(document, { childList: true, subtree: true });
})`;

async function timeToFirstLine(browser: Browser, game: string): Promise<number> {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  await page.addInitScript(READER);
  await page.goto(pathToFileURL(join(game, 'index.html')).href);
  const milliseconds = await page.evaluate<number>('firstLine');
  await page.close();
  return milliseconds;
}
