import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { compareFiles } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';

const MAX_ENTRIES = 200_000;

export interface Listing {
  files: string[];
  links: string[];
}

/** The visible files under a folder, relative to it and in order. Links are listed apart and never followed. */
export function filesIn(root: string): Listing {
  const files: string[] = [];
  const links: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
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
