import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { filesIn } from './files-in.ts';
import { fillFreshFolder, placeFor } from './fresh-folder.ts';

const EXAMPLE = resolve(import.meta.dirname, '../../example');
const URDU_EXAMPLE = resolve(import.meta.dirname, '../../example-urdu');

/** The Urdu story has no art of its own, and borrows these. */
const BORROWED =
  /^assets\/(backgrounds\/|sprites\/(odile\/(calm|smile|moved)|wren\/)|music\/(lamplight|wind)|sounds\/)/;

/** Copies an example story to a new or empty folder and returns its absolute path. */
export function copyExample(dir: string, which?: 'urdu'): Promise<string> {
  return fillFreshFolder(dir, async (draft) => {
    await copyFiles(which ? URDU_EXAMPLE : EXAMPLE, draft);
    if (which) await copyFiles(EXAMPLE, draft, BORROWED);
  });
}

/** Read and written rather than copied: an installed app's files are packed and read-only. */
async function copyFiles(from: string, to: string, only?: RegExp): Promise<void> {
  for (const file of filesIn(from).files) {
    if (!only || only.test(file)) await writeFile(await placeFor(to, file), await readFile(join(from, file)));
  }
}
