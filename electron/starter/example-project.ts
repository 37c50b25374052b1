import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { filesIn } from './files-in.ts';
import { fillFreshFolder, placeFor } from './fresh-folder.ts';

const EXAMPLE = resolve(import.meta.dirname, '../../example');

/** Copies the example story to a new or empty folder and returns its absolute path. */
export function copyExample(dir: string): Promise<string> {
  return fillFreshFolder(dir, async (draft) => {
    // Read and written rather than copied: an installed app's files are packed and read-only.
    for (const file of (await filesIn(EXAMPLE)).files) {
      await writeFile(await placeFor(draft, file), await readFile(join(EXAMPLE, file)));
    }
  });
}
