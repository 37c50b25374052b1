import { components, distances, FAR, reversed, type Edges, type Flow } from '../flow.ts';
import type { Cells } from './cells.ts';

/** What the calls to one place have in common. */
export interface Routine {
  calls: number[];
  /** The cells that may differ once it has returned. */
  changes: number[];
}

/** How a story's calls nest. */
export class Calls {
  /** Steps within a frame, and into calls. */
  readonly inward: Edges;
  readonly backward: Edges;
  /** By the node at which each is entered. */
  readonly routines = new Map<number, Routine>();
  /** For each `return`, the entries of the routines that it may end. */
  readonly ended = new Map<number, number[]>();
  /** The most frames that there may be at each node: Infinity within or under a recursion. */
  readonly depth: Float64Array;
  readonly #outermost: Int32Array;

  constructor(flow: Flow, cells: Cells, isOver: () => boolean) {
    const entries = flow.instructions.map(({ op }, node) => (op === 'call' ? flow.destination(node) : undefined));
    this.inward = flow.onward.map((nexts, node) => (entries[node] === undefined ? nexts : [entries[node], ...nexts]));
    this.backward = reversed(this.inward);
    this.#outermost = distances(flow.onward, [flow.start!]);
    for (const [node, entry] of entries.entries()) {
      if (entry === undefined || isOver()) continue;
      if (!this.routines.has(entry)) {
        const written = new Set([...spread(this.inward, entry)].flatMap((inner) => cells.writes[inner]!));
        const changes = [...written].filter((cell) => cell < cells.firstOption && !cells.isLocal(cell));
        this.routines.set(entry, { calls: [], changes });
        for (const inner of spread(flow.onward, entry)) {
          if (flow.instructions[inner]!.op === 'return')
            this.ended.set(inner, [...(this.ended.get(inner) ?? []), entry]);
        }
      }
      this.routines.get(entry)!.calls.push(node);
    }

    this.depth = new Float64Array(flow.size);
    this.depth[flow.start!] = 1;
    const { parts, partOf } = components(this.inward);
    for (const [index, part] of parts.entries()) {
      let depth = part.reduce((most, node) => Math.max(most, this.depth[node]!), 0);
      if (depth === 0) continue;
      if (part.some((node) => entries[node] !== undefined && partOf[entries[node]] === index)) depth = Infinity;
      for (const node of part) {
        this.depth[node] = depth;
        for (const next of this.inward[node]!) {
          this.depth[next] = Math.max(this.depth[next]!, next === entries[node] ? depth + 1 : depth);
        }
      }
    }
  }

  /** Whether a node may run with no call under way. */
  isOutermost(node: number): boolean {
    return this.#outermost[node] !== FAR;
  }
}

function spread(edges: Edges, from: number): Set<number> {
  const nodes = new Set([from]);
  for (const node of nodes) for (const next of edges[node]!) nodes.add(next);
  return nodes;
}
