import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { compareFiles } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';

const MAX_ENTRIES = 200_000;

/** The visible files under a folder, relative to it and in order. Links are listed apart and never followed. */
export async function filesIn(root: string): Promise<{ files: string[]; links: string[] }> {
  const files: string[] = [];
  const links: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      if (entry.name.startsWith('.')) continue;
      if (entry.isSymbolicLink()) links.push(folder + entry.name);
      else if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
      else if (entry.isFile()) files.push(folder + entry.name);
    }
    if (files.length + folders.length > MAX_ENTRIES) {
      throw new Refusal(`${root} holds over ${MAX_ENTRIES.toLocaleString('en')} files. Choose the game's own folder.`);
    }
  }
  return { files: files.sort(compareFiles), links };
}
