/** Everything that can be reached from `starts`, and those too. */
export function reach<T>(starts: Iterable<T>, next: (from: T) => Iterable<T>): Set<T> {
  const found = new Set(starts);
  for (const from of found) for (const to of next(from)) found.add(to);
  return found;
}
