import { fileKey, stemOf } from '../../project/paths.ts';
import type { Diagnostic } from '../answers.ts';
import { UNPICKED } from '../spelling.ts';
import { atFact, inStoryOrder, type Lookup, type StoryView } from './check.ts';

const COPY = /^(?:[ ._(-]|$)/;
const WORDS = [
  ['scene', 'scene'],
  ['character', 'character'],
  ['var', 'variable'],
] as const;

export function duplicateName({ index }: StoryView): Diagnostic[] {
  return WORDS.flatMap(([namespace, word]) =>
    [...index.sharedNames(namespace)].flatMap((name) => {
      const [first, ...others] = inStoryOrder(
        index.facts(namespace, name).filter(({ statement }) => statement.kind !== 'broken'),
      );
      return others.map((fact) => {
        const advice = adviceOn(first!.section.file, fact.section.file);
        return atFact(fact, 'duplicate-name', `There is already a ${word} called "${name}". ${advice}`);
      });
    }),
  );
}

/** File managers, sync services and merge tools name a copy by adding to the name of its original. */
function adviceOn(...files: [string, string]): string {
  const [original, copy] = files.sort((a, b) => a.length - b.length);
  const stem = fileKey(stemOf(original));
  const isCopy =
    original !== copy && fileKey(stemOf(copy)).startsWith(stem) && COPY.test(stemOf(copy).slice(stem.length));
  return isCopy ? `Rename one or, if ${copy} is a copy of ${original}, merge the two files.` : 'Rename one.';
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
