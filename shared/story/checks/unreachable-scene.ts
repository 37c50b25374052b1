import type { Diagnostic } from '../answers.ts';
import { atFact, type StoryView } from './check.ts';

export function unreachableScene({ index, start }: StoryView): Diagnostic[] {
  // With no start every scene is out of reach, and saying so would bury the cause.
  if (start === undefined || index.facts('scene', start).length === 0) return [];
  const found: Diagnostic[] = [];
  for (const name of index.remember('unreached scenes', start, () => index.unreachedFrom(start))) {
    const message = `No reader can get to scene "${name}". Jump to it or call it from a scene that they can reach.`;
    for (const fact of index.facts('scene', name)) found.push(atFact(fact, 'unreachable-scene', message));
  }
  return found;
}
