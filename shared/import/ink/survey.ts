import { reach } from '../reach.ts';
import {
  assignedName,
  flowsAround,
  is,
  isFlow,
  within,
  type Flow,
  type FunctionCall,
  type Node,
  type ParsedStory,
  type VariableReference,
} from './hierarchy.ts';
import { shapeOf } from './prose.ts';

/** What can be told of a story before any of it is translated. */
export class Survey {
  readonly nodes: Node[];
  readonly flows: Flow[];
  /** The shapes that a text value can have. */
  readonly shapes: string[];
  readonly countsChoices: boolean;
  readonly #story: ParsedStory;
  readonly #variables: Map<string, string[]>;
  readonly #places = new Map<string, Node>();
  readonly #namesakes: Map<string | null, Flow[]>;

  constructor(story: ParsedStory) {
    this.#story = story;
    this.nodes = within(story);
    this.countsChoices = this.nodes.some((node) => is(node, 'FunctionCall') && node.isChoiceCount);
    this.flows = this.nodes.filter(isFlow);
    this.#namesakes = Map.groupBy(this.flows, ({ name }) => name);
    const variables = this.flows.flatMap(({ args, variableDeclarations }) => [
      ...variableDeclarations.keys(),
      ...(args ?? []).map(({ identifier }) => identifier!.name),
    ]);
    this.#variables = Map.groupBy(variables, (name) => name);
    const shapes = new Set(['x']);
    for (const node of this.nodes) {
      if ((isFlow(node) || is(node, 'Choice', 'Gather')) && node.name) this.#places.set(String(node.runtimePath), node);
      if (!is(node, 'String')) continue;
      shapes.add(shapeOf(node.content.map((part) => (is(part, 'Text') ? part.text : 'x')).join('')));
      if (node.content.some((part) => is(part, 'Conditional', 'Sequence'))) shapes.add('');
    }
    this.shapes = [...shapes];
  }

  /** The place whose read count a name stands for. */
  counted({ runtimeVarRef }: VariableReference): Node | undefined {
    return runtimeVarRef?.pathForCount ? this.#places.get(String(runtimeVarRef.pathForCount)) : undefined;
  }

  /** A stitch takes its knot's name too if its own is not the only one. */
  sceneName(flow: Flow): string {
    const [, knot] = flowsAround(flow);
    return knot?.name && this.#namesakes.get(flow.name)!.length > 1 ? `${knot.name}_${flow.name}` : flow.name!;
  }

  /** Whether the story declares just one variable or parameter of this name. */
  isOnlyVariable(name: string): boolean {
    return this.#variables.get(name)?.length === 1;
  }

  callee({ name, proxyDivert: { targetContent } }: FunctionCall): Flow | undefined {
    if (this.#story.externals.has(name)) return this.#story.subFlowsByName.get(name);
    return targetContent && isFlow(targetContent) ? targetContent : undefined;
  }

  /** Whether a function, or one that it calls, may print anything. */
  prints(flow: Flow): boolean {
    const shows = (node: Node): boolean => {
      if ('outputWhenComplete' in node) return node.outputWhenComplete === true;
      return is(node, 'Text') ? node.text !== '\n' : node.content.some(shows);
    };
    return [flow, ...this.#calledBy(flow)].some(shows);
  }

  #calledBy(node: Node): Flow[] {
    const callees = (from: Node): Flow[] =>
      within(from).flatMap((inner) => (is(inner, 'FunctionCall') && this.callee(inner)) || []);
    return [...reach(callees(node), callees)];
  }

  /** Whether working out a node can change what another expression reads. */
  changesState(node: Node): boolean {
    return this.#calledBy(node).some((flow) =>
      within(flow).some((inner) => {
        const name = assignedName(inner);
        const isOwn = flow.args?.some(({ identifier, isByReference }) => identifier?.name === name && !isByReference);
        return name !== undefined && !isOwn && !flow.variableDeclarations.has(name);
      }),
    );
  }
}
