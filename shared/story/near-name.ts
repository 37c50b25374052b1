import { distance } from 'fastest-levenshtein';

/** In a longer list, a name is compared with this many that start most like it, and as many that end so. */
const MAX_COMPARED = 100;

/** ` Did you mean "…"?` for the nearest of the names, or '' when none is near. Their order does not matter. */
export function suggestion(name: string, names: Iterable<string>): string {
  const near = nearest(name, names);
  return near === undefined ? '' : ` Did you mean "${near}"?`;
}

export function nearest(name: string, names: Iterable<string>): string | undefined {
  const typed = name.toLowerCase();
  let best: string | undefined;
  let least = Math.min(3, Math.floor(typed.length / 2));
  for (const candidate of shortlist(typed, names)) {
    if (Math.abs(candidate.length - typed.length) > least) continue;
    const edits = distance(typed, candidate.toLowerCase());
    if (edits < least || (edits === least && (best === undefined || candidate < best))) {
      [best, least] = [candidate, edits];
    }
  }
  return best;
}

const SPELLINGS = [
  (name: string) => name.toLowerCase(),
  (name: string) => name.toLowerCase().split('').reverse().join(''),
];
const sorted = new WeakMap<object, { key: string; name: string }[][]>();

/** A long list is sorted once, so it must not change afterwards. */
function shortlist(typed: string, names: Iterable<string>): Iterable<string> {
  const count = Array.isArray(names) ? names.length : names instanceof Set ? names.size : 0;
  if (count <= 2 * MAX_COMPARED) return names;
  if (!sorted.has(names)) {
    const all = [...names].sort();
    const keyed = SPELLINGS.map((spelt) => all.map((name) => ({ key: spelt(name), name })));
    for (const list of keyed) list.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)));
    sorted.set(names, keyed);
  }
  return sorted.get(names)!.flatMap((list, way) => {
    const key = SPELLINGS[way]!(typed);
    let [low, high] = [0, list.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      [low, high] = list[middle]!.key < key ? [middle, high] : [low, middle];
    }
    return list.slice(Math.max(0, high - MAX_COMPARED / 2), high + MAX_COMPARED / 2).map(({ name }) => name);
  });
}
