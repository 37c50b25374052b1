import { distance } from 'fastest-levenshtein';

/** ` Did you mean "…"?` for the nearest of the names, or '' when none is near. Their order does not matter. */
export function suggestion(name: string, names: Iterable<string>): string {
  const near = nearest(name, names);
  return near === undefined ? '' : ` Did you mean "${near}"?`;
}

export function nearest(name: string, names: Iterable<string>): string | undefined {
  const typed = name.toLowerCase();
  let best: string | undefined;
  let least = Math.min(3, Math.floor(typed.length / 2));
  for (const candidate of names) {
    if (Math.abs(candidate.length - typed.length) > least) continue;
    const edits = distance(typed, candidate.toLowerCase());
    if (edits < least || (edits === least && (best === undefined || candidate < best))) {
      [best, least] = [candidate, edits];
    }
  }
  return best;
}
