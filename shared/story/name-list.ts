/** In a long list, a name is compared with this many that start most like it, and as many that end so. */
const MAX_COMPARED = 100;
export const LONG_LIST = 2 * MAX_COMPARED;

const SPELLINGS = [
  (name: string) => name.toLowerCase(),
  (name: string) => name.toLowerCase().split('').reverse().join(''),
];

interface Spelt {
  key: string;
  name: string;
}

/** Names sorted by how they start and by how they end, to find those that a slip may have come from. */
export class NameList {
  readonly #lists: Spelt[][];

  constructor(names: Iterable<string>) {
    const all = [...names];
    this.#lists = SPELLINGS.map((spell) => all.map((name) => ({ key: spell(name), name })).sort(compare));
  }

  add(name: string): void {
    this.#eachPlace(name, (list, at, spelt) => list.splice(at, 0, spelt));
  }

  delete(name: string): void {
    this.#eachPlace(name, (list, at) => list.splice(at, 1));
  }

  around(typed: string): string[] {
    const reach = this.#lists[0]!.length > LONG_LIST ? MAX_COMPARED / 2 : LONG_LIST;
    const near: Spelt[] = [];
    this.#eachPlace(typed, (list, at) => near.push(...list.slice(Math.max(0, at - reach), at + reach)));
    return [...new Set(near.map(({ name }) => name))];
  }

  /** Visits where the name stands in each list, or would stand. */
  #eachPlace(name: string, visit: (list: Spelt[], at: number, spelt: Spelt) => void): void {
    this.#lists.forEach((list, way) => {
      const spelt = { key: SPELLINGS[way]!(name), name };
      let [low, high] = [0, list.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (compare(list[middle]!, spelt) < 0) low = middle + 1;
        else high = middle;
      }
      visit(list, low, spelt);
    });
  }
}

function compare(a: Spelt, b: Spelt): number {
  if (a.key !== b.key) return a.key < b.key ? -1 : 1;
  return a.name < b.name ? -1 : Number(a.name > b.name);
}
