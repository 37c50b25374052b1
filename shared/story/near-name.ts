import { distance } from 'fastest-levenshtein';
import { LONG_LIST, NameList } from './name-list.ts';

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

const lists = new WeakMap<object, NameList>();

/** A long list is sorted once, so it must not change afterwards. */
function shortlist(typed: string, names: Iterable<string>): Iterable<string> {
  const count = Array.isArray(names) ? names.length : names instanceof Set ? names.size : 0;
  if (count <= LONG_LIST) return names;
  if (!lists.has(names)) lists.set(names, new NameList(names));
  return lists.get(names)!.around(typed);
}
