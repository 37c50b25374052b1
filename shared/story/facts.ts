import { assetReference } from './assets.ts';
import type { Statement } from './nodes.ts';
import { declared, type Section } from './section.ts';
import { typeOf } from './types.ts';
import { visitExpression, visitExpressions } from './walk.ts';

export type Namespace = 'scene' | 'character' | 'var';

/**
 * What one section can tell others: the names that it declares, its written ids, its `flow` (under its scene's name),
 * what it uses, and the words of its broken lines, any of which may be a use.
 */
export type Topic = Namespace | 'id' | 'flow' | 'used-variable' | 'used-label' | 'used-asset' | 'word';

export interface Fact {
  topic: Topic;
  name: string;
  section: Section;
  statement: Statement;
  /** All that another section may learn from it. While this stays the same, they need no new check. */
  gist: unknown;
}

export interface SectionFacts {
  facts: Fact[];
  /** The scenes that it may jump to or call. */
  leadsTo: Set<string>;
}

export function factsOf(section: Section): SectionFacts {
  const { scene } = section;
  const facts: Fact[] = [];
  const leadsTo = new Set<string>();
  const uses = new Set<string>();

  for (const statement of section.all) {
    const tell = (topic: Topic, name: string, gist?: unknown): void => {
      facts.push({ topic, name, section, statement, gist });
    };
    const use = (topic: Topic, name: string): void => {
      if (uses.size < uses.add(`${topic} ${name}`).size) tell(topic, name);
    };
    const useVariable = (name: string): void => {
      if (!scene?.parameters.includes(name)) use('used-variable', name);
    };

    if (statement.id && section.lines[statement.line]!.includes(statement.id)) tell('id', statement.id);
    switch (statement.kind) {
      case 'scene':
        tell('scene', scene!.name, `${scene!.parameters.join()} ${[...scene!.labels].join()}`);
        tell('flow', scene!.name, section);
        break;
      case 'character':
        tell('character', statement.name.text, statement.sprites?.text ?? '');
        break;
      case 'var':
        tell('var', statement.name.text, typeOf(statement.value));
        break;
      case 'set':
      case 'ask':
        useVariable(statement.variable.text);
        break;
      case 'jump':
      case 'call': {
        const { scene: target = scene?.name, label } = statement.place;
        if (target !== undefined) leadsTo.add(target);
        // The scene's own jumps are followed when its flow is checked.
        if (label && (target !== scene?.name || statement.kind === 'call')) use('used-label', `${target}.${label}`);
        break;
      }
      case 'broken':
        for (const namespace of ['scene', 'character', 'var'] as const) {
          const name = declared(statement, namespace);
          if (name) tell(namespace, name.text);
        }
        for (const word of statement.words) use('word', word);
        break;
      default:
    }
    const asset = assetReference(statement);
    if (asset) use('used-asset', `${asset.kind}/${asset.name.text}/${asset.pose?.text ?? ''}`);
    visitExpressions(statement, (expression) =>
      visitExpression(expression, (part) => part.kind === 'variable' && useVariable(part.name)),
    );
  }
  return { facts, leadsTo };
}
