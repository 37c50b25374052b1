import { fileKey } from '../../shared/project/paths.ts';

export interface Entry {
  label: string;
  /** Its shortcut, or where it is. */
  hint?: string;
  run: () => unknown;
}

const SHOWN = 40;

/** Entries that hold every word typed, whatever its case or accents. Those that start with the words come first. */
export function bestEntries(entries: readonly Entry[], typed: string): Entry[] {
  const query = plain(typed).trim();
  const words = query.split(' ');
  const ranks: Entry[][] = [[], [], []];
  for (const entry of entries) {
    const label = plain(entry.label);
    if (!words.every((word) => label.includes(word))) continue;
    ranks[label === query ? 0 : label.startsWith(query) ? 1 : 2]!.push(entry);
  }
  return ranks.flat().slice(0, SHOWN);
}

function plain(text: string): string {
  return fileKey(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('_', ' ');
}
