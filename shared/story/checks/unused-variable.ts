import type { Diagnostic } from '../answers.ts';
import { atFact, type StoryView } from './check.ts';

export function unusedVariable({ index }: StoryView): Diagnostic[] {
  return [...index.names('var')]
    .filter((name) => index.facts('used-variable', name).length === 0 && index.facts('word', name).length === 0)
    .flatMap((name) => index.facts('var', name))
    .map((fact) => atFact(fact, 'unused-variable', `No line uses the variable "${fact.name}". Use it or remove it.`));
}
