import { distance } from 'fastest-levenshtein';
import type { Story } from '../story/story.ts';
import type { Catalogue } from './catalogue.ts';
import type { Entry } from './po.ts';
import type { Source } from './sources.ts';

export interface Pair {
  source: Source;
  entry: Entry | undefined;
}

export type Status = 'untranslated' | 'review' | 'done';

/** How many strays a line is compared with, and how alike the two must be. */
const NEARBY = 20;
const ALIKE = 0.7;

const known = new WeakMap<Catalogue, { sources: readonly Source[]; pairs: Pair[] }>();

/** Everything to translate, in story order, each with its entry. */
export function pairsOf(story: Story, catalogue: Catalogue): Pair[] {
  const sources = story.sources();
  if (known.get(catalogue)?.sources !== sources) {
    const pairs = sources.map((source) => ({ source, entry: catalogue.byId.get(source.id) }));
    if (pairs.some(({ entry }) => !entry)) adoptStrays(pairs, catalogue);
    known.set(catalogue, { sources, pairs });
  }
  return known.get(catalogue)!.pairs;
}

export function statusOf({ source, entry }: Pair): Status {
  if (!entry?.translation) return 'untranslated';
  return entry.isFuzzy || entry.isObsolete || entry.original !== source.text ? 'review' : 'done';
}

/**
 * A derived id changes when another program edits the line or renames its scene. The entry that is left behind goes
 * to a line with the same text, or else to one much like it in the same place.
 */
function adoptStrays(pairs: Pair[], catalogue: Catalogue): void {
  const taken = new Set(pairs.map(({ entry }) => entry));
  const strays = new Set(catalogue.entries.filter((entry) => !taken.has(entry) && !entry.isObsolete));
  if (strays.size === 0) return;
  const byText = Map.groupBy([...strays].reverse(), ({ original }) => original);
  for (const pair of pairs) {
    pair.entry ??= byText.get(pair.source.text)?.pop();
    if (pair.entry) strays.delete(pair.entry);
  }

  const places = new Map(catalogue.entries.map((entry, at) => [entry, at]));
  for (const step of [1, -1]) {
    let at = step > 0 ? -1 : catalogue.entries.length;
    for (const pair of step > 0 ? pairs : pairs.toReversed()) {
      if (!pair.entry) {
        const near = catalogue.entries.slice(Math.max(0, at - NEARBY), at + NEARBY + 1);
        pair.entry = mostAlike(
          pair.source.text,
          near.filter((entry) => strays.has(entry)),
        );
        if (pair.entry) strays.delete(pair.entry);
      }
      if (pair.entry) at = places.get(pair.entry)!;
    }
  }
}

function mostAlike(text: string, entries: Entry[]): Entry | undefined {
  if (entries.length === 0) return undefined;
  const scores = entries.map(({ original }) => 1 - distance(text, original) / Math.max(text.length, original.length));
  const best = Math.max(...scores);
  return best >= ALIKE ? entries[scores.indexOf(best)] : undefined;
}
