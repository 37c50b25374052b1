import { Names } from '../names.ts';
import { reach } from '../reach.ts';
import { allStatements, type Node, type Term } from './script.ts';
import type { Variables } from './variables.ts';

const MAX_TITLES = 200;

/** What a name in a script leads to: a node, a node group, or one member of a group. */
export interface Place {
  scene: string;
  nodes: Node[];
}

/** The scenes that nodes become, and how jumps and detours lead between them. */
export class Routes {
  /** By title. */
  readonly places = new Map<string, Place>();
  /** By `Title.subtitle`. */
  readonly members = new Map<string, Place>();
  readonly scenes = new Map<Node, string>();
  /** Whether a detour can end in a jump, after which Yarn forgets the way back and a story does not. */
  readonly abandonsDetours: boolean;
  readonly #variables: Variables;
  readonly #callers = new Map<Node, Set<Node>>();
  readonly #above = new Map<Node, Set<Node>>();

  constructor(nodes: Node[], variables: Variables) {
    this.#variables = variables;
    const names = new Names();
    for (const [title, alike] of Map.groupBy(nodes, (node) => node.title)) {
      const group = alike.filter(({ when }) => when);
      this.places.set(title, { scene: names.of(title), nodes: group.length > 0 ? group : alike.slice(0, 1) });
    }
    const counts = new Map<string, number>();
    for (const node of nodes) {
      const { title, headers, when, file, line } = node;
      const number = counts.set(title, (counts.get(title) ?? 0) + 1).get(title)!;
      const isWhole = !when && this.places.get(title)!.nodes[0] === node;
      const subtitle = headers.get('subtitle');
      const scene = isWhole ? names.of(title) : names.of(`${file}:${line}`, `${title}_${subtitle ?? number}`);
      this.scenes.set(node, scene);
      if (when && subtitle) this.members.set(`${title}.${subtitle}`, { scene, nodes: [node] });
    }
    const jumpers = new Set<Node>();
    for (const node of nodes) {
      for (const statement of allStatements(node.body)) {
        if (statement.kind === 'jump') jumpers.add(node);
        if (statement.kind !== 'detour') continue;
        for (const callee of (this.titlesFor(statement.term) ?? []).flatMap((title) => this.places.get(title)!.nodes)) {
          this.#callers.set(callee, (this.#callers.get(callee) ?? new Set()).add(node));
        }
      }
    }
    this.abandonsDetours = [...jumpers].some((node) => this.isDetour(node));
  }

  /** The nodes that an expression may name, unless they are too many to list. */
  titlesFor(term: Term): string[] | undefined {
    const given = term.kind === 'variable' ? this.#variables.assignments.get(term.name) : [{ term }];
    const titles = given?.map((one) => (one.term.kind === 'literal' ? String(one.term.value) : undefined));
    if (!titles?.every((title) => title !== undefined))
      return this.places.size > MAX_TITLES ? undefined : [...this.places.keys()];
    return [...new Set(titles)].filter((title) => this.places.has(title));
  }

  isDetour(node: Node): boolean {
    return this.#callers.has(node);
  }

  /** Whether one of a place's nodes may be waiting for a detour while `node` plays. */
  waitsFor({ nodes }: Place, node: Node): boolean {
    const callersOf = (callee: Node): Iterable<Node> => this.#callers.get(callee) ?? [];
    if (!this.#above.has(node)) this.#above.set(node, reach(callersOf(node), callersOf));
    return nodes.some((one) => this.#above.get(node)!.has(one));
  }
}
