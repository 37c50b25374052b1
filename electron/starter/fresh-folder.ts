import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { MANIFEST } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';

const DRAFT = '.greenroom-draft-';
const HARMLESS = new Set(['.git', '.DS_Store', 'Thumbs.db', 'desktop.ini']);

const CAUSES: Record<string, string> = {
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a file is in the way',
  EEXIST: 'a file is in the way',
};

/**
 * Makes a project in a new or empty folder, whole or not at all, and returns its absolute path. `fill` writes into a
 * hidden draft. The draft's entries then move up, so that a folder that was there (a fresh clone, the shell's own)
 * stays the same folder. The manifest moves last, since it is what makes a folder a project.
 */
export async function fillFreshFolder(dir: string, fill: (draft: string) => Promise<void>): Promise<string> {
  const root = resolve(dir);
  const draft = join(root, DRAFT + randomUUID());
  const made: string[] = [];
  let firstMade: string | undefined;
  try {
    firstMade = await mkdir(root, { recursive: true });
    const held = (await readdir(root)).find((name) => !HARMLESS.has(name) && !name.startsWith(DRAFT));
    if (held) throw new Refusal(`${root} already holds "${held}". Choose a new or empty folder.`);
    await mkdir(draft);
    made.push(draft);
    await fill(draft);
    for (const name of [...(await readdir(draft)).filter((name) => name !== MANIFEST), MANIFEST]) {
      await rename(join(draft, name), join(root, name));
      made.push(join(root, name));
    }
    await rm(draft, { recursive: true });
    return root;
  } catch (error) {
    for (const path of made.toReversed()) await rm(path, { recursive: true, force: true });
    // Only empty folders go, since another program may have put something in one by now.
    for (
      let folder = root;
      firstMade && folder !== dirname(folder) && folder.startsWith(firstMade);
      folder = dirname(folder)
    ) {
      await rmdir(folder).catch(() => {});
    }
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new Refusal(`Could not make a project in ${root}: ${CAUSES[code] ?? message}. Nothing was written.`);
  }
}

/** The path of a project file, with its folder made. */
export async function placeFor(root: string, file: string): Promise<string> {
  const path = join(root, file);
  await mkdir(dirname(path), { recursive: true });
  return path;
}

export async function writeManifest(root: string, title: string, start: string): Promise<void> {
  const manifest = { format: 1, title, start, language: 'en', id: randomUUID() };
  await writeFile(join(root, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
}
