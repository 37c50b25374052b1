import { linkSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { type Figure, type Fixture, percentile, type Row, timed } from '../benchmark.ts';
import { script } from '../measure-process.ts';
import { generateStory, writeStory } from '../stories/generate.ts';
import { longestTask, megabytesOf, openApp, openWindow, type Window, writeLongStory } from '../window.ts';
import { GESTURES, type Job, PICTURES, WAITS } from '../window-jobs.ts';
import { type } from '../writer.ts';

const STARTS = 3;
const MOST_MEGABYTES_MORE = 600;
const SMOOTH = { milliseconds: 50 };

/** The built app in a real window, beside an empty one. It needs a display. */
export async function inWindow({ dir, words, seed }: Fixture): Promise<Row[]> {
  const scratch = `${dir}-window`;
  const [story, album] = [join(scratch, 'story'), join(scratch, 'album')];
  // Every start is a first one, with no cache and no history.
  const home = (): string => mkdtempSync(join(scratch, 'home-'));
  writeLongStory(story, words, seed);
  const openEmpty = (): Promise<Window> => openWindow([script('empty-window.cjs')], home(), 'textarea');

  const starts = { empty: [] as number[], app: [] as number[] };
  for (let run = 0; run < STARTS; run++) {
    for (const kind of ['empty', 'app'] as const) {
      await using window = await (kind === 'app' ? openApp(story, home()) : openEmpty());
      starts[kind].push(window.start);
    }
  }

  const floors = await within(openEmpty(), async (empty) => {
    const click = await timed(() => empty.page.locator('textarea').click());
    const typing = await longestTask(empty, () => type(empty.page));
    const megabytes = await megabytesOf(empty);
    writeStory(generateStory({ words: 1000, seed }), album);
    await addPictures(album, words / 500, empty.page);
    return {
      start: { name: 'empty window', milliseconds: percentile(starts.empty, 0.5), megabytes },
      click: { name: 'a click in an empty window', milliseconds: click, megabytes },
      typing: { name: 'typing in an empty window', milliseconds: typing },
    };
  });

  const smoothness = (app: Window, work: Job['work']) => longestTask(app, () => work(app.page));
  const wait = (app: Window, work: Job['work']) => timed(() => work(app.page));
  const gestures = await within(openApp(story, home()), (app) => measure(app, GESTURES, smoothness));
  const pictures = await within(openApp(album, home()), (app) => measure(app, [PICTURES], smoothness));
  const waits = await within(openApp(story, home()), (app) => measure(app, WAITS, wait));
  return [
    {
      job: 'first chapter editable',
      // The most that it held after any of the gestures.
      ours: {
        milliseconds: percentile(starts.app, 0.5),
        megabytes: Math.max(...gestures.map(({ ours }) => ours.megabytes)),
      },
      beside: floors.start,
      target: { ratio: 2, megabytes: Math.round(floors.start.megabytes + MOST_MEGABYTES_MORE) },
    },
    ...[...gestures, ...pictures].map(({ job, ours }) => ({
      job: `longest task, ${job}`,
      ours,
      beside: floors.typing,
      target: SMOOTH,
    })),
    ...waits.map((row) => ({ ...row, beside: floors.click })),
  ];
}

async function within<Result>(opening: Promise<Window>, work: (window: Window) => Promise<Result>): Promise<Result> {
  await using window = await opening;
  return await work(window);
}

async function measure(
  app: Window,
  jobs: Job[],
  millisecondsOf: (app: Window, work: Job['work']) => Promise<number>,
): Promise<{ job: string; ours: Required<Figure> }[]> {
  // Until the story has been read, the worker competes for the cores.
  await app.page.evaluate('window.greenroom.ask("stageAssets")');
  const rows = [];
  for (const { job, prepare, work } of jobs) {
    await prepare?.(app.page);
    rows.push({ job, ours: { milliseconds: await millisecondsOf(app, work), megabytes: await megabytesOf(app) } });
  }
  return rows;
}

/** One JPEG of about a megabyte under many names. The app cannot tell, and decodes each. */
async function addPictures(dir: string, count: number, page: Page): Promise<void> {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 3840, height: 2160 });
    const pen = canvas.getContext('2d')!;
    for (let dab = 0; dab < 6000; dab++) {
      pen.fillStyle = `hsl(${dab * 47} 50% 50%)`;
      pen.fillRect((dab * 613) % 3840, (dab * 389) % 2160, 61, 43);
    }
    return canvas.toDataURL('image/jpeg');
  });
  const path = (number: number): string => join(dir, `assets/backgrounds/photo_${number}.jpg`);
  writeFileSync(path(0), address.split(',')[1]!, 'base64');
  for (let number = 1; number < count; number++) linkSync(path(0), path(number));
}
