import { resolve } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { generateStory, writeStory } from './stories/generate.ts';

const APP = resolve(import.meta.dirname, '..');

/** With an asset for every 500 words, and a first chapter of a line for every 50. */
export function writeLongStory(dir: string, words: number, seed: number): void {
  writeStory(generateStory({ words, seed, assets: words / 500, firstChapterLines: words / 50 }), dir);
}

export interface Window extends AsyncDisposable {
  electron: ElectronApplication;
  page: Page;
  /** Milliseconds from the launch until it could be typed in. */
  start: number;
}

export async function openWindow(args: string[], home: string, editable: string): Promise<Window> {
  const started = performance.now();
  const electron = await _electron.launch({ args, env: { ...process.env, GREENROOM_HOME: home, GREENROOM_PORT: '0' } });
  try {
    const page = await electron.firstWindow();
    await page.waitForFunction((selector) => document.querySelector(selector) !== null, editable);
    return { electron, page, start: performance.now() - started, [Symbol.asyncDispose]: () => electron.close() };
  } catch (error) {
    await electron.close();
    throw error;
  }
}

/** The built app, once a chapter of the story can be typed in. */
export function openApp(story: string, home: string, flags: string[] = []): Promise<Window> {
  return openWindow([APP, ...flags, story], home, '.cm-content');
}

/** The resident memory of all its processes. Pages that they share count once for each. */
export async function megabytesOf({ electron }: Window): Promise<number> {
  const processes = await electron.evaluate(({ app }) => app.getAppMetrics());
  return processes.reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  args?: { name?: string };
}

/** The milliseconds of the longest task on a page's main thread during some work, from Chromium's own trace. */
export async function longestTask({ page }: Window, work: () => Promise<unknown>): Promise<number> {
  const session = await page.context().newCDPSession(page);
  const events: TraceEvent[] = [];
  session.on('Tracing.dataCollected', ({ value }) => events.push(...(value as unknown as TraceEvent[])));
  await session.send('Tracing.start', { traceConfig: { includedCategories: ['toplevel'], excludedCategories: ['*'] } });
  await work();
  // What follows a pause, such as checking what was typed, counts too.
  await page.waitForTimeout(700);
  const complete = new Promise((resolve) => session.once('Tracing.tracingComplete', resolve));
  await session.send('Tracing.end');
  await complete;
  await session.detach();
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid}:${tid}`;
  const threads = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = events.filter((event) => event.name.endsWith('RunTask') && threads.has(threadOf(event)));
  if (tasks.length === 0) throw new Error('The trace holds no task of the page.');
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}
