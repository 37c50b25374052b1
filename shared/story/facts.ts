import { assetReference } from './assets.ts';
import type { Span, Statement } from './nodes.ts';
import { declared, type Placed, type Section } from './section.ts';
import { typeOf } from './types.ts';

export type Namespace = 'scene' | 'character' | 'var';

/**
 * What one section can tell others: the names that it declares, its `flow` (under its scene's name),
 * what it uses, and the words of its broken lines, any of which may be a use.
 */
export type Topic = Namespace | 'flow' | 'used-variable' | 'used-label' | 'used-asset' | 'word';

export interface Fact extends Placed {
  topic: Topic;
  name: string;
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

  let statement: Statement;
  const tell = (topic: Topic, name: string, gist?: unknown): void => {
    facts.push({ topic, name, section, statement, gist });
  };
  const tellOnce = (topic: Topic, name: string): void => {
    if (uses.size < uses.add(`${topic} ${name}`).size) tell(topic, name);
  };

  for (statement of section.all) {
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
      case 'jump':
      case 'call': {
        const { scene: target = scene?.name, label } = statement.place;
        if (target !== undefined) leadsTo.add(target);
        // The scene's own jumps are followed when its flow is checked.
        if (label && (target !== scene?.name || statement.kind === 'call'))
          tellOnce('used-label', `${target}.${label}`);
        break;
      }
      case 'broken':
        for (const namespace of ['scene', 'character', 'var'] as const) {
          const name = declared(statement, namespace);
          if (name) tell(namespace, name.text);
        }
        for (const word of statement.words) tellOnce('word', word);
        break;
      default:
    }
    const asset = assetReference(statement);
    if (asset) tellOnce('used-asset', `${asset.kind}/${asset.name.text}/${asset.pose?.text ?? ''}`);
  }
  visitVariables(section, (name, user) => {
    statement = user;
    tellOnce('used-variable', name);
  });
  return { facts, leadsTo };
}

/** Visits each read and write of a variable that is not one of the scene's parameters. */
export function visitVariables(
  section: Section,
  visit: (name: string, statement: Statement, span: Span) => void,
): void {
  const offer: typeof visit = (name, statement, span) => {
    // A shown name is read in every scene, so it sees no parameters.
    if (!section.scene?.parameters.includes(name) || statement.kind === 'character') visit(name, statement, span);
  };
  for (const statement of section.all) {
    if (statement.kind === 'set' || statement.kind === 'ask')
      offer(statement.variable.text, statement, statement.variable);
  }
  for (const { statement, expression } of section.expressions) {
    if (expression.kind === 'variable') offer(expression.name, statement, expression);
  }
}
