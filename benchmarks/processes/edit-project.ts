// Opens a project as the app does, edits it, and prints the milliseconds that each step took.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { once } from 'node:events';
import { ChangeSet } from '@codemirror/state';
import { commitLargePlan } from '../../electron/desktop/writer-change.ts';
import { Project } from '../../electron/project/project.ts';
import { openDatabase } from '../../electron/storage/database.ts';
import { seeded } from '../../shared/prover/testing/dice.ts';
import { peakOf } from '../measure-process.ts';

type Step =
  'opening' | 'checked' | 'reading' | 'keystroke' | 'structural' | 'roundTrip' | 'replacing' | 'adding' | 'copying';
/** `megabytes` is the peak of the process up to the end of a step. */
export type Timings = Record<Step | `${Step} stall`, { samples: number[]; megabytes?: number }>;

const PLACES = 20;
const ASSET_BYTES = 50 * 2 ** 20;
const PAUSE_BETWEEN_KEYS = 20;

const [dir = '', home = '', seed] = process.argv.slice(2);
const below = seeded(Number(seed)).below;
const timings: Partial<Timings> = {};

async function timed<T>(step: keyof Timings, work: () => T | Promise<T>): Promise<T> {
  const started = performance.now();
  const result = await work();
  const samples = [...(timings[step]?.samples ?? []), performance.now() - started];
  timings[step] = { samples, megabytes: peakOf() };
  return result;
}

/** Also notes the longest time for which this thread could do nothing else. */
async function watched(step: Step, work: () => unknown): Promise<void> {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  await setTimeout(5);
  await timed(step, work);
  await setTimeout(5);
  delays.disable();
  timings[`${step} stall`] = { ...timings[step], samples: [delays.max / 1e6] };
}

const db = openDatabase(home);
const project = await timed('checked', async () => {
  const opened = await timed('opening', () => Project.open(dir, db));
  await opened.story.diagnostics();
  return opened;
});
const chapters = project.files('chapter');
await timed('reading', () => chapters.map((file) => readFileSync(join(dir, file), 'utf8')));
const echo = new Worker(
  `const { parentPort: port } = require('node:worker_threads'); port.on('message', (data) => port.postMessage(data));`,
  { eval: true },
);
await once(echo, 'online');

/** Commits as the editor does, and waits for the whole story's diagnostics, which must show what the edit did. */
async function type(
  step: keyof Timings,
  file: string,
  change: { from: number; to?: number; insert?: string },
  breaks: boolean,
): Promise<void> {
  const changes = ChangeSet.of(change, project.text(file)!.length);
  const { diagnostics, version } = await timed(step, () => {
    const edits = [{ kind: 'edit', file, changes } as const];
    project.commit({ origin: { kind: 'writer' }, version: project.version, label: 'Typing', typing: true, edits });
    return project.story.diagnostics();
  });
  if (version !== project.version || diagnostics.length > 0 !== breaks)
    throw new Error(`Stale diagnostics for ${file}.`);
  await setTimeout(PAUSE_BETWEEN_KEYS);
  await timed('roundTrip', () => {
    echo.postMessage(change);
    return once(echo, 'message');
  });
}

function endOfSome(file: string, lines: RegExp): number {
  const matches = [...project.text(file)!.toString().matchAll(lines)];
  const match = matches[below(matches.length)]!;
  return match.index + match[0].length;
}

for (let place = 0; place < PLACES; place++) {
  // The first file holds only the cast.
  const file = chapters[1 + below(chapters.length - 1)]!;
  let from = endOfSome(file, /^ {2}\w+: .*/gm);
  for (const insert of ' And then') await type('keystroke', file, { from: from++, insert }, false);
  // Renaming a scene breaks the jumps to it and cuts off the scenes after it.
  from = endOfSome(file, /^scene \w+/gm);
  await type('structural', file, { from, insert: 'x' }, true);
  await type('structural', file, { from, to: from + 1 }, false);
}

const search = { text: 'lantern', replacement: 'lamp', matchCase: false, wholeWord: true, storyTextOnly: true };
await watched('replacing', async () => {
  const { version, matches } = await project.story.search(search, [], Infinity);
  await commitLargePlan(project, 'Replace', { version, replacements: matches.map(({ edit }) => edit) });
});
const bytes = Buffer.alloc(ASSET_BYTES, 'la');
const edits = [{ kind: 'put-asset', file: 'assets/music/long.wav', bytes } as const];
await watched('adding', () => commitLargePlan(project, 'Add', { version: project.version, edits }));
await timed('copying', () => writeFileSync(join(home, 'long.wav'), bytes, { flush: true }));

await Promise.all([project.close(), echo.terminate()]);
db.close();
console.log(JSON.stringify(timings));
