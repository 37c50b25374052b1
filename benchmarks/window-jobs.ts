import type { Page } from '@playwright/test';
import * as writer from './writer.ts';

const NEW_NAME = 'harbourmaster';

/** Each goes on from where the last left off. Only `work` is measured. */
export interface Job {
  job: string;
  prepare?: (page: Page) => Promise<unknown>;
  work: (page: Page) => Promise<unknown>;
}

/** What must never stutter. */
export const GESTURES: Job[] = [
  { job: 'typing in Script', prepare: (page) => writer.caretInProse(page, 'Script'), work: writer.type },
  { job: 'scrolling Script', work: (page) => writer.wheel(page, 600) },
  { job: 'typing in Cards', prepare: (page) => writer.caretInProse(page, 'Cards'), work: writer.type },
  { job: 'scrolling Cards', work: (page) => writer.wheel(page, 600) },
  {
    job: 'searching',
    prepare: (page) => writer.show(page, 'Search'),
    work: (page) => writer.search(page, 'harbour', 60),
  },
  { job: 'opening the map', work: (page) => writer.show(page, 'Map') },
  { job: 'panning the map', work: writer.pan },
  { job: 'zooming the map out', work: (page) => writer.wheel(page, 150) },
  { job: 'panning the whole map', prepare: (page) => page.locator('.map-view').press('0'), work: writer.pan },
];

/** What a writer waits for, from the click or key until it shows. Each view is opened for the first time. */
export const WAITS: Job[] = [
  {
    job: 'search the story',
    prepare: (page) => writer.show(page, 'Search'),
    work: (page) => writer.search(page, 'lantern'),
  },
  { job: 'play from here', prepare: (page) => writer.caretInProse(page, 'Script'), work: writer.playFromHere },
  {
    job: 'rename a speaker',
    prepare: (page) => writer.stopPlaying(page).then(() => writer.beginRename(page, NEW_NAME)),
    work: (page) => page.keyboard.press('Enter').then(() => writer.appears(page, '.cm-line', NEW_NAME)),
  },
  {
    job: 'undo that rename',
    work: async (page) => {
      await page.locator('.cm-content').press('ControlOrMeta+z');
      await page.waitForFunction(
        (name) => !document.querySelector('.cm-content')!.textContent.includes(name),
        NEW_NAME,
      );
    },
  },
  ...(['Cards', 'Map', 'Assets', 'Cast', 'Translate', 'Story health'] as const).map((view) => ({
    job: `open ${view}`,
    work: (page: Page) => writer.show(page, view),
  })),
];

/** In a story of photographs. */
export const PICTURES: Job = {
  job: 'scrolling 4K pictures',
  prepare: (page) => writer.show(page, 'Assets').then(() => page.locator('.tile-grid').hover()),
  async work(page) {
    for (const step of [1800, -1800]) await writer.wheel(page, step, 30);
    await writer.appears(page, '.tile-grid canvas[height]');
  },
};
