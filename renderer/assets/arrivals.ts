import { tagKey } from '../../shared/project/asset-tags.ts';
import { type Content, fileFor, type Guess } from '../../shared/project/guess-asset.ts';
import type { Asset } from '../../shared/project/paths.ts';
import type { Offered } from './offered-files.ts';

/** A whole file on its way in, under the name that was guessed or given. */
export interface Arrival extends Offered {
  extension: string;
  content: Content;
  guess: Guess;
  choice: 'add' | 'replace' | 'skip';
}

export interface Placement {
  file: string;
  /** Whether the project has an asset of the name that was wanted. */
  isTaken: boolean;
  replaces: boolean;
}

/** Where each file goes. A name that is taken gets a number, unless the writer chose to replace its holder. */
export function placements(arrivals: readonly Arrival[], assets: readonly Asset[]): Placement[] {
  const held = new Set(assets.map(({ file }) => tagKey(file)));
  const claimed = new Set<string>();
  const numbers = new Map<string, number>();
  return arrivals.map(({ guess, extension, choice }) => {
    let file = fileFor(guess, extension);
    const key = tagKey(file);
    const isTaken = held.has(key);
    const replaces = isTaken && choice === 'replace' && !claimed.has(key);
    if (choice === 'skip') return { file, isTaken, replaces };
    if (!replaces) {
      while (held.has(tagKey(file)) || claimed.has(tagKey(file))) {
        numbers.set(key, (numbers.get(key) ?? 1) + 1);
        file = fileFor(guess, extension).replace(/(?=\.\w+$)/, `_${numbers.get(key)}`);
      }
    }
    claimed.add(tagKey(file));
    return { file, isTaken, replaces };
  });
}
