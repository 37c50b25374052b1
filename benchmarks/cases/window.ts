import { join, resolve } from 'node:path';
import type { Page } from '@playwright/test';
import type { Fixture, Row } from '../benchmark.ts';
import { script } from '../measure-process.ts';
import { generateStory, writeStory } from '../stories/generate.ts';
import { longestTask, megabytesOf, openWindow } from '../window.ts';

const APP = resolve(import.meta.dirname, '../..');
const LARGE = 1_000_000;
const SEARCH = 'harbour';

const type = (page: Page): Promise<void> => page.keyboard.type(' and the tide came in', { delay: 60 });
const show = (page: Page, name: string): Promise<void> => page.getByRole('tab', { name }).click();

async function wheel(page: Page, step: number): Promise<void> {
  for (let turn = 0; turn < 15; turn++) await page.mouse.wheel(0, step);
}

async function pan(page: Page): Promise<void> {
  const { x, y, width, height } = (await page.locator('.map').boundingBox())!;
  await page.mouse.move(x + 8, y + 8);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 20 });
  await page.mouse.up();
}

async function caretInProse(page: Page, view: string, line: string): Promise<void> {
  await show(page, view);
  await page
    .locator(line)
    .filter({ hasText: /\w \w+\.$/, visible: true })
    .first()
    .click();
  await page.keyboard.press('End');
}

/** In order, since each goes on from where the last left off. Only `work` is measured. */
const JOBS: { job: string; prepare?: (page: Page) => Promise<unknown>; work: (page: Page) => Promise<unknown> }[] = [
  { job: 'typing in Script', prepare: (page) => caretInProse(page, 'Script', '.cm-line'), work: type },
  { job: 'scrolling Script', work: (page) => wheel(page, 600) },
  { job: 'typing in Cards', prepare: (page) => caretInProse(page, 'Cards', '.card-prose'), work: type },
  { job: 'scrolling Cards', work: (page) => wheel(page, 600) },
  {
    job: 'searching',
    prepare: async (page) => {
      await show(page, 'Search');
      await page.locator('.search-form input').first().click();
    },
    work: async (page) => {
      await page.keyboard.type(SEARCH, { delay: 60 });
      await page.locator('.search-match mark', { hasText: SEARCH }).first().waitFor();
    },
  },
  {
    job: 'opening the map',
    work: async (page) => {
      await page.locator('[role=tab]:has-text("Map")').click();
      await page.waitForFunction(() => document.querySelector('.map-card') !== null, undefined, { timeout: 120_000 });
    },
  },
  { job: 'panning the map', work: pan },
  { job: 'zooming the map out', work: (page) => wheel(page, 150) },
  { job: 'panning the whole map', prepare: (page) => page.locator('.map-view').press('0'), work: pan },
];

/** The built app in a real window, beside an empty one. It needs a display. */
export async function inWindow({ dir, words, seed }: Fixture): Promise<Row[]> {
  if (words < LARGE) return [];
  const scratch = `${dir}-window`;
  const project = join(scratch, 'story');
  writeStory(generateStory({ words, seed, assets: 2000, firstChapterLines: 20_000 }), project);

  const empty = await openWindow([script('empty-window.cjs')], join(scratch, 'empty'), 'textarea');
  await empty.page.locator('textarea').click();
  const floor = { name: 'typing in an empty window', milliseconds: await longestTask(empty, () => type(empty.page)) };
  const beside = { name: 'empty window', milliseconds: empty.start, megabytes: await megabytesOf(empty) };
  await empty.electron.close();

  const app = await openWindow([APP, project], join(scratch, 'home'), '.cm-content');
  try {
    // Until the story has been read, the worker competes for the cores.
    await app.page.evaluate('window.greenroom.ask("stageAssets")');
    const rows: Row[] = [];
    let megabytes = 0;
    for (const { job, prepare, work } of JOBS) {
      await prepare?.(app.page);
      const milliseconds = await longestTask(app, () => work(app.page));
      console.error(`  ${job}: ${milliseconds} ms`);
      rows.push({ job: `longest task, ${job}`, ours: { milliseconds }, beside: floor });
      megabytes = Math.max(megabytes, await megabytesOf(app));
    }
    return [{ job: 'first chapter editable', ours: { milliseconds: app.start, megabytes }, beside }, ...rows];
  } finally {
    await app.electron.close();
  }
}
