import { assetReference } from './assets.ts';
import type { Name, Place, Span, Statement } from './nodes.ts';
import { declared, type Placed, type Section } from './section.ts';
import { typeOf } from './types.ts';

export type Namespace = 'scene' | 'character' | 'var';

/**
 * What one section can tell others: the names that it declares, its `flow` (under its scene's name),
 * what it uses, and the words of its broken lines, any of which may be a use.
 */
export type Topic =
  Namespace | 'flow' | `used-${'scene' | 'visits' | 'label' | 'figure' | 'variable' | 'asset'}` | 'word';

export interface Fact extends Placed {
  topic: Topic;
  name: string;
  /** All that another section may learn from it. While this stays the same, they need no new check. */
  gist: unknown;
  /** Of a name that it uses: every use in the section. They are the edges of the story's graph. */
  edges?: Edge[];
}

export interface Edge {
  kind: 'jump' | 'call' | 'read' | 'write' | 'use';
  statement: Statement;
  span: Span;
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
  const uses: { [topic in Topic]?: Map<string, Edge[]> } = {};

  let statement: Statement;
  const tell = (topic: Topic, name: string, gist?: unknown, edges?: Edge[]): void => {
    facts.push({ topic, name, section, statement, gist, edges });
  };
  const tellUse = (topic: Topic, name: string, kind: Edge['kind'] = 'use', span: Span = statement): void => {
    const edge = { kind, statement, span };
    const named = (uses[topic] ??= new Map());
    if (named.get(name)?.push(edge)) return;
    const edges = [edge];
    named.set(name, edges);
    tell(topic, name, undefined, edges);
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
        if (label && (target !== scene?.name || statement.kind === 'call')) tellUse('used-label', `${target}.${label}`);
        break;
      }
      case 'broken':
        for (const namespace of ['scene', 'character', 'var'] as const) {
          const name = declared(statement, namespace);
          if (name) tell(namespace, name.text);
        }
        for (const word of statement.words) tellUse('word', word);
        break;
      default:
    }
    const figure = figureOf(statement);
    if (figure) tellUse('used-figure', figure.text, 'use', figure);
    const asset = assetReference(statement);
    if (asset) tellUse('used-asset', `${asset.kind}/${asset.name.text}/${asset.pose?.text ?? ''}`);
  }
  visitVariables(section, (name, user, span) => {
    statement = user;
    tellUse('used-variable', name, accessOf(user, span), span);
  });
  visitPlaces(section, (place, user) => {
    statement = user;
    if (place.scene === undefined) return;
    const way = wayTo(user, place);
    tellUse('used-scene', place.scene, way, place);
    if (way === 'read') tellUse('used-visits', place.scene, way, place);
  });
  return { facts, leadsTo };
}

export function accessOf(statement: Statement, variable: Span): 'read' | 'write' {
  return 'variable' in statement && statement.variable === variable ? 'write' : 'read';
}

export function wayTo(statement: Statement, place: Place): 'jump' | 'call' | 'read' {
  return 'place' in statement && statement.place === place ? statement.kind : 'read';
}

/** Who a line lets speak, shows or hides: a character, or else a folder of sprites. */
export function figureOf(statement: Statement): Name | undefined {
  if (statement.kind === 'dialogue') return statement.speaker;
  return statement.kind === 'show' || statement.kind === 'hide' ? statement.name : undefined;
}

/** Visits each place that is jumped to, called or asked about. */
export function visitPlaces(section: Section, visit: (place: Place, statement: Statement) => void): void {
  for (const statement of section.all) if ('place' in statement) visit(statement.place, statement);
  for (const { statement, expression } of section.expressions) {
    if ('place' in expression) visit(expression.place, statement);
  }
}

type VariableVisitor = (name: string, statement: Statement, span: Span) => void;

/** Visits each read and write of a variable that is not one of the scene's parameters. */
export function visitVariables(section: Section, visit: VariableVisitor): void {
  visitValueNames(section, (name, statement, span) => {
    if (!isParameter(name, section, statement)) visit(name, statement, span);
  });
}

/** A shown name is read in every scene, so it sees no parameters. */
export function isParameter(name: string, { scene }: Section, statement: Statement): boolean {
  return scene !== undefined && scene.parameters.includes(name) && statement.kind !== 'character';
}

/** Visits each read and write of a variable or a parameter. */
export function visitValueNames(section: Section, visit: VariableVisitor): void {
  for (const statement of section.all) {
    if (statement.kind === 'set' || statement.kind === 'ask')
      visit(statement.variable.text, statement, statement.variable);
  }
  for (const { statement, expression } of section.expressions) {
    if (expression.kind === 'variable') visit(expression.name, statement, expression);
  }
}
