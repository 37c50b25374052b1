import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { whyNot } from '../project/why-not.ts';
import { patiently } from '../storage/files.ts';
import { bothContents, CONTENTS, contentsOf } from './marks.ts';

const PAGE = 'index.html';
const FOLDERS = ['assets', 'story'];

/** All that a published folder holds. */
export const ENTRIES = [CONTENTS, ...FOLDERS, 'game.css', 'theme.css', 'game.js', PAGE];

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

function land(landing: Landing): void {
  const { place, hidden } = landing;
  try {
    mkdirSync(dirname(place), { recursive: true });
    if (dirname(hidden) === place) landInFolder(landing);
    else patiently(() => renameSync(draftOf(landing), place));
  } catch (error) {
    throw whyNot(`publish to ${place}`, error);
  }
}

/**
 * A folder that was there stays the same folder, with whatever else the writer keeps in it. It holds a whole game at
 * every step: the new files join the old, one rename of the page turns readers over to them, and then the old go.
 */
function landInFolder(landing: Landing): void {
  const { place, hidden } = landing;
  const draft = draftOf(landing);
  const [earlier, contents] = [contentsOf(place), contentsOf(draft)];
  const move = (file: string, from = draft): void => {
    mkdirSync(dirname(join(place, file)), { recursive: true });
    patiently(() => renameSync(join(from, file), join(place, file)));
  };
  // So that a later run knows the files of both editions for its own, should this one be cut short.
  writeFileSync(join(hidden, CONTENTS), bothContents(earlier, contents));
  move(CONTENTS, hidden);
  for (const file of contents.keys()) if (file !== PAGE) move(file);
  move(PAGE);

  const needed = new Set([...contents.keys()].flatMap((file) => [file, posix.dirname(file)]));
  for (const folder of FOLDERS.filter((name) => existsSync(join(place, name)))) {
    const stale = readdirSync(join(place, folder)).filter((name) => !needed.has(`${folder}/${name}`));
    for (const name of stale) rmSync(join(place, folder, name), { recursive: true });
  }
  move(CONTENTS);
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
