import type { Story } from '../story/story.ts';
import type { Catalogue } from './catalogue.ts';
import type { Entry } from './po.ts';
import type { Source } from './sources.ts';
import { adoptStrays } from './strays.ts';
import { turnover } from './turnover.ts';

export interface Pair {
  source: Source;
  entry: Entry | undefined;
}

export type Status = 'untranslated' | 'review' | 'done';

type List = readonly Source[];

const pairings = new WeakMap<Catalogue, Pairing>();

/** Everything to translate, in story order, each with its entry. */
export function pairsOf(story: Story, catalogue: Catalogue): Pair[] {
  return pairsBySection(story, catalogue).flat();
}

/** Most of the lists are the same objects after an edit, so what was worked out from them still holds. */
export function pairsBySection(story: Story, catalogue: Catalogue): readonly Pair[][] {
  if (!pairings.has(catalogue)) pairings.set(catalogue, new Pairing(catalogue));
  return pairings.get(catalogue)!.of(story.sourcesBySection());
}

export function statusOf({ source, entry }: Pair): Status {
  if (!entry?.translation) return 'untranslated';
  return entry.isFuzzy || entry.isObsolete || entry.original !== source.text ? 'review' : 'done';
}

/** One catalogue's pairs, kept from one version of the story to the next. */
class Pairing {
  readonly #catalogue: Catalogue;
  readonly #byId = new Map<List, { pairs: Pair[]; isWhole: boolean }>();
  /** The entries whose id the story does not have. */
  readonly #strays: Set<Entry>;
  #last?: { lists: readonly List[]; pairs: Pair[][] };

  constructor(catalogue: Catalogue) {
    this.#catalogue = catalogue;
    this.#strays = new Set(catalogue.entries);
  }

  of(lists: readonly List[]): Pair[][] {
    if (this.#last?.lists !== lists) this.#last = { lists, pairs: this.#pair(lists) };
    return this.#last.pairs;
  }

  #pair(lists: readonly List[]): Pair[][] {
    this.#follow(lists);
    const found = lists.map((list) => this.#byId.get(list)!);
    const strays = [...this.#strays].filter((entry) => !entry.isObsolete).sort((a, b) => a.from - b.from);
    if (strays.length === 0) return found.map(({ pairs }) => pairs);

    const copies = found.map(({ pairs, isWhole }) => (isWhole ? pairs : pairs.map((pair) => ({ ...pair }))));
    // Of a list that lacks nothing only the ends matter: they say where in the file its neighbours belong.
    const telling = copies.flatMap((pairs, at) => (found[at]!.isWhole && pairs[0] ? [pairs[0], pairs.at(-1)!] : pairs));
    adoptStrays(telling, new Set(strays), this.#catalogue);
    return copies;
  }

  #follow(lists: readonly List[]): void {
    const { gone, come } = turnover(this.#last?.lists ?? [], lists);
    for (const list of gone) {
      for (const { entry } of this.#byId.get(list)!.pairs) if (entry) this.#strays.add(entry);
      this.#byId.delete(list);
    }
    for (const list of come) {
      const pairs = list.map((source) => ({ source, entry: this.#catalogue.byId.get(source.id) }));
      for (const { entry } of pairs) if (entry) this.#strays.delete(entry);
      this.#byId.set(list, { pairs, isWhole: pairs.every(({ entry }) => entry) });
    }
  }
}
