import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { closest, distance } from 'fastest-levenshtein';
import { Refusal } from '../../shared/refusal.ts';
import { electronBinary } from '../toolchain/electron.js';
import type { Outcome } from './outcome.ts';

/** Runs the app until it quits. Anything that is no verb arrives here, so this is where a mistyped one is caught. */
export async function open([dir, ...extra]: string[], verbs: string[]): Promise<Outcome> {
  if (dir !== undefined && (extra.length > 0 || !existsSync(dir))) {
    const near = closest(dir, verbs);
    const advice = distance(dir, near) <= 2 ? `Did you mean "${near}"?` : `The commands are ${verbs.join(', ')}.`;
    throw new Refusal(
      `"${dir}" is ${extra.length > 0 ? 'not a command' : 'neither a command nor a folder'}. ${advice}`,
    );
  }
  const app = spawn(
    electronBinary(),
    [
      // Chromium refuses to start its sandbox as root.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      resolve(import.meta.dirname, '../..'),
      ...(dir === undefined ? [] : [resolve(dir)]),
    ],
    // Terminals inside Electron apps set ELECTRON_RUN_AS_NODE, which would start no window.
    { stdio: ['ignore', 'ignore', 'inherit'], env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined } },
  );
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => app.kill(signal));
  const [code] = await once(app, 'exit');
  if (code !== 0 && !app.killed) throw new Refusal('The app stopped unexpectedly. Its own messages are above.');
  return { json: {} };
}
