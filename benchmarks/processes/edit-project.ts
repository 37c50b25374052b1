// Opens a project as the app does, edits it, and prints the milliseconds that each step took.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { once } from 'node:events';
import { ChangeSet } from '@codemirror/state';
import { Project } from '../../electron/project/project.ts';
import { openDatabase } from '../../electron/storage/database.ts';
import { seeded } from '../../shared/prover/testing/dice.ts';

export type Timings = Record<'opening' | 'checked' | 'reading' | 'keystroke' | 'structural' | 'roundTrip', number[]>;

const PLACES = 20;
const PAUSE_BETWEEN_KEYS = 20;

const [dir = '', home = '', seed] = process.argv.slice(2);
const below = seeded(Number(seed)).below;
const timings: Timings = { opening: [], checked: [], reading: [], keystroke: [], structural: [], roundTrip: [] };

async function timed<T>(step: keyof Timings, work: () => T | Promise<T>): Promise<T> {
  const started = performance.now();
  const result = await work();
  timings[step].push(performance.now() - started);
  return result;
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

await Promise.all([project.close(), echo.terminate()]);
db.close();
console.log(JSON.stringify(timings));
