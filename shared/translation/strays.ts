import { distance } from 'fastest-levenshtein';
import type { Catalogue } from './catalogue.ts';
import type { Pair } from './pairs.ts';
import type { Entry } from './po.ts';

/** How many strays a line is compared with, and how alike the two must be. */
const NEARBY = 20;
const ALIKE = 0.7;

/**
 * A derived id changes when another program edits the line or renames its scene. The entry that is left behind goes
 * to a line with the same text, or else to one much like it in the same place.
 */
export function adoptStrays(pairs: Pair[], strays: Set<Entry>, catalogue: Catalogue): void {
  const byText = Map.groupBy([...strays].reverse(), ({ original }) => original);
  for (const pair of pairs) {
    if (pair.entry) continue;
    pair.entry = byText.get(pair.source.text)?.pop();
    if (pair.entry) strays.delete(pair.entry);
  }

  for (const step of [1, -1]) {
    let last: Entry | undefined;
    for (const pair of step > 0 ? pairs : pairs.toReversed()) {
      if (!pair.entry) {
        const at = last ? catalogue.placeOf(last) : step > 0 ? -1 : catalogue.entries.length;
        const near = catalogue.entries.slice(Math.max(0, at - NEARBY), at + NEARBY + 1);
        pair.entry = mostAlike(
          pair.source.text,
          near.filter((entry) => strays.has(entry)),
        );
        if (pair.entry) strays.delete(pair.entry);
      }
      last = pair.entry ?? last;
    }
  }
}

function mostAlike(text: string, entries: Entry[]): Entry | undefined {
  if (entries.length === 0) return undefined;
  const scores = entries.map(({ original }) => 1 - distance(text, original) / Math.max(text.length, original.length));
  const best = Math.max(...scores);
  return best >= ALIKE ? entries[scores.indexOf(best)] : undefined;
}
