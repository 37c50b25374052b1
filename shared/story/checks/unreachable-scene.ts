import type { Diagnostic } from '../answers.ts';
import { unreachedFrom } from '../graph/reach.ts';
import { atFact, type StoryView } from './check.ts';

export function unreachableScene({ index, start }: StoryView): Diagnostic[] {
  // With no start every scene is out of reach, and saying so would bury the cause.
  if (start === undefined || index.facts('scene', start).length === 0) return [];
  return index
    .remember('unreached scenes', start, () => unreachedFrom(start, index))
    .flatMap((name) => {
      const message = `No reader can get to scene "${name}". Jump to it or call it from a scene that they can reach.`;
      return index.facts('scene', name).map((fact) => atFact(fact, 'unreachable-scene', message));
    });
}
