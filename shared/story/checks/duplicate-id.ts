import type { Diagnostic } from '../answers.ts';
import { atFact, inStoryOrder, type StoryView } from './check.ts';

export function duplicateId({ index }: StoryView): Diagnostic[] {
  return [...index.sharedNames('id')].flatMap((id) => {
    const message = `An earlier line has the same id, ^${id}, so saves and translations would mix them up. Delete this line and write it again, or remove its id in a text editor.`;
    return inStoryOrder(index.facts('id', id))
      .slice(1)
      .map((fact) => atFact(fact, 'duplicate-id', message));
  });
}
