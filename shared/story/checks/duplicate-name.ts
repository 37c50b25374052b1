import type { Diagnostic } from '../answers.ts';
import { UNPICKED } from '../spelling.ts';
import { atFact, inStoryOrder, type Lookup, type StoryView } from './check.ts';

const WORDS = [
  ['scene', 'scene'],
  ['character', 'character'],
  ['var', 'variable'],
] as const;

export function duplicateName({ index }: StoryView): Diagnostic[] {
  return WORDS.flatMap(([namespace, word]) =>
    [...index.sharedNames(namespace)].flatMap((name) =>
      inStoryOrder(index.facts(namespace, name).filter(({ statement }) => statement.kind !== 'broken'))
        .slice(1)
        .map((fact) => atFact(fact, 'duplicate-name', `There is already a ${word} called "${name}". Rename one.`)),
    ),
  );
}

export function duplicateLocalName(look: Lookup): void {
  const seen = new Set<string>();
  for (const statement of look.section.all) {
    if (statement.kind !== 'label' && statement.kind !== 'scene') continue;
    const [word, names] =
      statement.kind === 'label' ? ['label', [statement.name]] : ['parameter', statement.parameters];
    for (const name of names) {
      const described = name.text === UNPICKED ? `${word} without a name` : `${word} called "${name.text}"`;
      if (seen.has(described)) {
        look.report('duplicate-name', statement, name, `This scene already has a ${described}. Rename one.`);
      }
      seen.add(described);
    }
  }
}
