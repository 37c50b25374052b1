interface Stop {
  readonly name: string;
  /** Once for each section of this name that leads there. */
  readonly next: Stop[];
  /** How many sections declare it, and how many lead to it. */
  declared: number;
  entered: number;
  /** The last search that came by. */
  search: number;
}

/** Which scene leads to which. They point at one another, so that a search of the whole story looks up no names. */
export class SceneLinks {
  readonly #stops = new Map<string, Stop>();
  #searches = 0;

  add(scene: string, leadsTo: Iterable<string>): void {
    const stop = this.#stop(scene);
    stop.declared++;
    for (const name of leadsTo) {
      const next = this.#stop(name);
      next.entered++;
      stop.next.push(next);
    }
  }

  remove(scene: string, leadsTo: Iterable<string>): void {
    const stop = this.#stop(scene);
    for (const name of leadsTo) {
      const next = this.#stop(name);
      next.entered--;
      stop.next.splice(stop.next.indexOf(next), 1);
      this.#dropIfUnused(next);
    }
    stop.declared--;
    this.#dropIfUnused(stop);
  }

  /** The scenes that nothing leads to from any of `starts`, or would not `without` one. */
  unreachedFrom(starts: readonly string[], without?: string): string[] {
    const search = ++this.#searches;
    const pending = starts.flatMap((name) => this.#stops.get(name) ?? []);
    const barred = without === undefined ? undefined : this.#stops.get(without);
    for (let stop; (stop = pending.pop());) {
      if (stop.search === search) continue;
      stop.search = search;
      if (stop !== barred) for (const next of stop.next) pending.push(next);
    }
    const unreached: string[] = [];
    for (const stop of this.#stops.values()) if (stop.declared > 0 && stop.search !== search) unreached.push(stop.name);
    return unreached;
  }

  #stop(name: string): Stop {
    let stop = this.#stops.get(name);
    if (!stop) this.#stops.set(name, (stop = { name, next: [], declared: 0, entered: 0, search: 0 }));
    return stop;
  }

  #dropIfUnused({ name, declared, entered }: Stop): void {
    if (declared + entered === 0) this.#stops.delete(name);
  }
}
