import type { Flow, Item, ListDefinition, Node } from './hierarchy.ts';
import type { Value } from './values.ts';

/** What is known about a place, or about a variable by its key. */
interface Topics {
  /** The types that a variable is given. */
  types: Value['type'];
  targets: Node;
  items: Item;
  origins: ListDefinition;
  /** The places in a flow that are entered from outside it. */
  entries: Node;
  /** The flows that a flow diverts to, and those that it calls or tunnels to. */
  diverts: Flow;
  calls: Flow;
  /** Where the `->->` of a flow lead on to. */
  onwards: Node;
  /** The variable that each `ref` parameter of a knot stands for. */
  references: string;
  marks:
    | 'diverted to'
    | 'restarts itself'
    | 'counted'
    | 'timed'
    | 'outlives its scene'
    | 'written twice'
    | 'counts turns'
    | 'may be long'
    | 'may be rootless'
    | 'carried'
    | 'may return nothing';
}

/**
 * How to write one line can depend on any other: the type of a variable, or whether a knot's visits are counted. So the
 * story is translated again until a draft finds nothing new.
 */
export class Findings {
  count = 0;
  readonly #topics = new Map<string, Map<Node | string, Set<unknown>>>();

  add<Topic extends keyof Topics>(topic: Topic, subject: Node | string, finding: Topics[Topic]): void {
    const subjects = this.#topics.get(topic) ?? new Map<Node | string, Set<unknown>>();
    const known = subjects.get(subject) ?? new Set();
    if (!known.has(finding)) this.count++;
    this.#topics.set(topic, subjects.set(subject, known.add(finding)));
  }

  of<Topic extends keyof Topics>(topic: Topic, subject: Node | string): Topics[Topic][] {
    return [...(this.#topics.get(topic)?.get(subject) ?? [])] as Topics[Topic][];
  }

  mark(subject: Node | string, mark: Topics['marks']): void {
    this.add('marks', subject, mark);
  }

  has(subject: Node | string, mark: Topics['marks']): boolean {
    return this.of('marks', subject).includes(mark);
  }
}
