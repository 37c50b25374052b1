import { assignedName, flowsAround, is, isFlow, within } from './hierarchy.ts';
import type { Flow, FunctionCall, Node, ParsedStory, VariableReference } from './hierarchy.ts';
import { shapeOf } from './prose.ts';
import { reach } from './steps.ts';

/** What can be told of a story before any of it is translated. */
export class Survey {
  readonly nodes: Node[];
  readonly flows: Flow[];
  /** The shapes that a text value can have. */
  readonly shapes: string[];
  readonly #story: ParsedStory;
  readonly #places = new Map<string, Node>();
  readonly #namesakes: Map<string | null, Flow[]>;

  constructor(story: ParsedStory) {
    this.#story = story;
    this.nodes = [...within(story)];
    this.flows = this.nodes.filter(isFlow);
    this.#namesakes = Map.groupBy(this.flows, ({ name }) => name);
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

  callee({ name, proxyDivert: { targetContent } }: FunctionCall): Flow | undefined {
    if (this.#story.externals.has(name)) return this.#story.subFlowsByName.get(name);
    return targetContent && isFlow(targetContent) ? targetContent : undefined;
  }

  /** Whether working out a node can change what another expression reads. */
  changesState(node: Node): boolean {
    const callees = (from: Node): Flow[] =>
      [...within(from)].flatMap((inner) => (is(inner, 'FunctionCall') && this.callee(inner)) || []);
    return [...reach(callees(node), callees)].some((flow) =>
      [...within(flow)].some((inner) => {
        const name = assignedName(inner);
        const isOwn = flow.args?.some(({ identifier, isByReference }) => identifier?.name === name && !isByReference);
        return name !== undefined && !isOwn && !flow.variableDeclarations.has(name);
      }),
    );
  }
}
