import type { NameIndex } from '../name-index.ts';

/** The scenes that nothing leads to from the start, or would not `without` one. A broken line may lead to any it names. */
export function unreachedFrom(start: string, index: NameIndex, without?: string): string[] {
  const reached = new Set([start, ...index.names('word')]);
  for (const name of reached) {
    if (name === without) continue;
    for (const { section } of index.facts('scene', name)) for (const next of index.leadsTo(section)) reached.add(next);
  }
  return [...index.names('scene')].filter((name) => !reached.has(name));
}
