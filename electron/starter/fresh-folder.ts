import { randomUUID } from 'node:crypto';
import { renameSync } from 'node:fs';
import { mkdir, readdir, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve, toNamespacedPath } from 'node:path';
import { FORMAT } from '../../shared/project/manifest.ts';
import { MANIFEST } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import { whyNot } from '../project/why-not.ts';
import { patiently } from '../storage/files.ts';

const DRAFT = '.greenroom-draft-';
const HARMLESS = new Set(['.git', '.DS_Store', 'Thumbs.db', 'desktop.ini']);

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
      patiently(() => renameSync(join(draft, name), join(root, name)));
      made.push(join(root, name));
    }
    await rm(draft, { recursive: true });
    return root;
  } catch (error) {
    for (const path of made.toReversed()) await rm(path, { recursive: true, force: true });
    if (firstMade) await removeIfEmpty(toNamespacedPath(root), toNamespacedPath(firstMade));
    if (!(error as NodeJS.ErrnoException).code) throw error;
    throw new Refusal(`${whyNot(`make a project in ${root}`, error).message} Nothing was written.`);
  }
}

/** A folder and those around it, up to `outermost`. Another program may have put something in one by now. */
async function removeIfEmpty(folder: string, outermost: string): Promise<void> {
  await rmdir(folder).catch(() => {});
  if (folder.length > outermost.length) await removeIfEmpty(dirname(folder), outermost);
}

/** The path of a project file, with its folder made. */
export async function placeFor(root: string, file: string): Promise<string> {
  const path = join(root, file);
  await mkdir(dirname(path), { recursive: true });
  return path;
}

export async function writeManifest(root: string, title: string, start: string): Promise<void> {
  const manifest = { format: FORMAT, title, start, language: 'en', id: randomUUID() };
  await writeFile(join(root, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
}
