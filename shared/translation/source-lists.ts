import type { Section } from '../story/section.ts';
import { sourcesBeside, sourcesIn, type Source } from './sources.ts';
import { turnover } from './turnover.ts';

type List = readonly Source[];

/** All that there is to translate, as a list for each section. An edit costs only the sections that it changed. */
export class SourceLists {
  #counted: List[] = [];
  #beside?: { title: string | undefined; list: List };
  readonly #counts = new Map<string, number>();
  readonly #repeated = new Set<string>();
  #hasRepeats = new WeakMap<List, boolean>();

  /** In story order, each id once. A list that holds no repeated id is the same object until its section changes. */
  of(sections: readonly Section[], title: string | undefined): List[] {
    if (!this.#beside || this.#beside.title !== title) this.#beside = { title, list: sourcesBeside(title) };
    const lists = [...sections.map(sourcesIn), this.#beside.list];
    this.#count(lists);
    if (this.#repeated.size === 0) return lists;

    const firsts = new Map<string, Source>();
    return lists.map((list) => {
      if (!this.#hasRepeats.has(list))
        this.#hasRepeats.set(
          list,
          list.some(({ id }) => this.#repeated.has(id)),
        );
      return this.#hasRepeats.get(list) ? list.flatMap((source) => unlessRepeated(source, firsts) ?? []) : list;
    });
  }

  #count(lists: List[]): void {
    const changed = turnover(this.#counted, lists);
    const [gone, come] = [changed.gone.flat(), changed.come.flat()];
    this.#counted = lists;
    for (const { id } of come) this.#counts.set(id, (this.#counts.get(id) ?? 0) + 1);
    for (const { id } of gone) this.#counts.set(id, this.#counts.get(id)! - 1);
    for (const { id } of gone.concat(come)) {
      const count = this.#counts.get(id) ?? 0;
      if (count === 0) this.#counts.delete(id);
      if (count > 1 === this.#repeated.has(id)) continue;
      if (!this.#repeated.delete(id)) this.#repeated.add(id);
      this.#hasRepeats = new WeakMap();
    }
  }
}

/** An ending that has a second title is told apart by it. */
function unlessRepeated(source: Source, firsts: Map<string, Source>): Source | undefined {
  const first = firsts.get(source.id);
  if (!first) {
    firsts.set(source.id, source);
    return source;
  }
  const isRetitled = source.kind === 'ending' && first.text !== source.text;
  return isRetitled ? unlessRepeated({ ...source, id: `${source.id}:${source.text}` }, firsts) : undefined;
}
