import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { whyNot } from '../project/why-not.ts';
import { CONTENTS } from './marks.ts';

/** All that a published folder holds. The page lands last. */
export const ENTRIES = [CONTENTS, 'assets', 'story', 'game.css', 'theme.css', 'game.js', 'index.html'];

/** A game is written out of sight, on the disk that it is meant for, and then only renamed. */
export interface Landing {
  place: string;
  hidden: string;
}

export function newLanding(place: string): Landing {
  let near = place;
  while (!(existsSync(near) && statSync(near).isDirectory()) && near !== dirname(near)) near = dirname(near);
  sweep(near);
  const hidden = join(near, `.greenroom-publishing-${process.pid}-${randomUUID()}`);
  mkdirSync(hidden);
  return { place, hidden };
}

export function draftOf({ hidden }: Landing): string {
  return join(hidden, 'new');
}

/** A folder that was there stays the same folder, with whatever else the writer keeps in it. */
function land(landing: Landing): void {
  const { place, hidden } = landing;
  const draft = draftOf(landing);
  const done: [string, string][] = [];
  const move = (from: string, to: string): void => {
    if (!existsSync(from)) return;
    renameSync(from, to);
    done.push([from, to]);
  };
  try {
    mkdirSync(dirname(place), { recursive: true });
    if (dirname(hidden) !== place) return renameSync(draft, place);
    for (const entry of ENTRIES.toReversed()) move(join(place, entry), join(hidden, entry));
    for (const entry of ENTRIES) move(join(draft, entry), join(place, entry));
  } catch (error) {
    for (const [from, to] of done.toReversed()) renameSync(to, from);
    throw whyNot(`publish to ${place}`, error);
  }
}

export async function landed(landing: Landing, beforeLanding?: () => void): Promise<void> {
  try {
    beforeLanding?.();
    land(landing);
  } finally {
    await rm(landing.hidden, { recursive: true, force: true });
  }
}

/** Removes what a run that was killed left behind. */
function sweep(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = /^\.greenroom-publishing-(\d+)-[\da-f-]{36}$/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) rmSync(join(folder, name), { recursive: true, force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
