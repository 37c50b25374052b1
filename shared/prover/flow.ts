import { entryOf, stepsAfter, type CompiledScene, type Instruction } from '../runtime/program.ts';
import type { State } from '../runtime/state.ts';
import type { Spot } from './proof.ts';
import type { Program } from './route.ts';

/** For each node, the nodes that it leads to. */
export type Edges = readonly (readonly number[])[];

export const FAR = 0x3fffffff;

/** Where play may go if any condition may go either way. A node is an instruction, numbered through the whole story. */
export class Flow {
  readonly program: Program;
  readonly instructions: Instruction[] = [];
  /** The scene of each node. */
  readonly scenes: CompiledScene[] = [];
  /** Undefined if the story starts at a scene that it lacks. */
  readonly start: number | undefined;
  /** Steps within one frame: a `call` leads to the node after it, and a `return` nowhere. */
  readonly onward: Edges;
  /** A `call` leads to its place, and a `return` to the node after each call that it may end. */
  readonly successors: Edges;
  readonly predecessors: Edges;
  readonly #firsts = new Map<string, number>();

  /** Following every call may take long. If `isOver` cuts that short, no edge may be relied on. */
  constructor(program: Program, isOver?: () => boolean) {
    this.program = program;
    for (const scene of program.scenes.values()) {
      this.#firsts.set(scene.name, this.size);
      for (const instruction of scene.code) {
        this.instructions.push(instruction);
        this.scenes.push(scene);
      }
    }
    this.start = this.#firsts.get(program.header.start);
    this.onward = this.instructions.map((_, node) => this.#onward(node));
    this.successors = this.#withCalls(isOver);
    this.predecessors = isOver?.() ? [] : reversed(this.successors);
  }

  get size(): number {
    return this.instructions.length;
  }

  node(scene: string, at: number): number {
    return this.#firsts.get(scene)! + at;
  }

  /** A node's index in its scene's code. */
  at(node: number): number {
    return node - this.#firsts.get(this.scenes[node]!.name)!;
  }

  /** The node that runs next. Undefined once the story has ended. */
  current({ frames }: State): number | undefined {
    const frame = frames.at(-1);
    return frame && this.node(frame.scene, frame.at);
  }

  spot(node: number): Spot {
    return { scene: this.scenes[node]!.name, line: this.instructions[node]!.line };
  }

  /** Where a `jump` or `call` goes, if that place exists. */
  destination(node: number): number | undefined {
    const instruction = this.instructions[node]!;
    if (instruction.op !== 'jump' && instruction.op !== 'call') return undefined;
    const scene = this.program.scenes.get(instruction.place.scene);
    const at = scene && entryOf(scene, instruction.place.label);
    return at === undefined ? undefined : this.node(instruction.place.scene, at);
  }

  /** The fewest steps from each node to one of the goals, or `FAR`. */
  distancesTo(goals: Iterable<number>): Int32Array {
    return distances(this.predecessors, goals);
  }

  #onward(node: number): number[] {
    const instruction = this.instructions[node]!;
    if (instruction.op === 'jump' || instruction.op === 'call') {
      const destination = this.destination(node);
      return destination === undefined ? [] : [instruction.op === 'jump' ? destination : node + 1];
    }
    const at = this.at(node);
    return stepsAfter(instruction, at).map((next) => node - at + next);
  }

  #withCalls(isOver?: () => boolean): Edges {
    const successors = [...this.onward];
    const comebacks = new Map<number, number[]>();
    for (const [node, { op }] of this.instructions.entries()) {
      const entry = op === 'call' ? this.destination(node) : undefined;
      if (entry === undefined) continue;
      successors[node] = [entry];
      if (!comebacks.has(entry)) comebacks.set(entry, []);
      comebacks.get(entry)!.push(node + 1);
    }
    for (const [entry, afterCalls] of comebacks) {
      if (isOver?.()) break;
      const body = new Set([entry]);
      for (const node of body) {
        for (const next of this.onward[node]!) body.add(next);
        if (this.instructions[node]!.op === 'return') successors[node] = successors[node]!.concat(afterCalls);
      }
    }
    return successors;
  }
}

export function reversed(edges: Edges): Edges {
  const back = edges.map((): number[] => []);
  for (const [node, nexts] of edges.entries()) {
    for (const next of nexts) {
      // Most nodes have one way in, and a list that is pushed to makes room for many.
      if (back[next]!.length === 0) back[next] = [node];
      else back[next]!.push(node);
    }
  }
  return back;
}

/** The fewest edges from one of the sources to each node, or `FAR`. */
export function distances(edges: Edges, sources: Iterable<number>): Int32Array {
  const distance = new Int32Array(edges.length).fill(FAR);
  const queue = [...sources];
  for (const node of queue) distance[node] = 0;
  for (const node of queue) {
    for (const next of edges[node]!) {
      if (distance[next] !== FAR) continue;
      distance[next] = distance[node]! + 1;
      queue.push(next);
    }
  }
  return distance;
}

/** The strongly connected parts, each before those that it leads to. Tarjan's method, without recursion. */
export function components(edges: Edges): { parts: number[][]; partOf: Int32Array } {
  const rank = new Int32Array(edges.length);
  const low = new Int32Array(edges.length);
  const tried = new Int32Array(edges.length);
  const parts: number[][] = [];
  const open: number[] = [];
  let ranked = 0;
  for (const root of edges.keys()) {
    const path = rank[root] ? [] : [root];
    for (let node; (node = path.at(-1)) !== undefined;) {
      if (!rank[node]) {
        rank[node] = low[node] = ++ranked;
        open.push(node);
      }
      const next = edges[node]![tried[node]!];
      if (next === undefined) {
        path.pop();
        if (low[node] !== rank[node]) continue;
        parts.push(open.splice(open.lastIndexOf(node)));
        for (const member of parts.at(-1)!) low[member] = FAR;
      } else if (rank[next]) {
        low[node] = Math.min(low[node]!, low[next]!);
        tried[node]!++;
      } else path.push(next);
    }
  }
  const partOf = new Int32Array(edges.length);
  for (const [index, part] of parts.reverse().entries()) for (const node of part) partOf[node] = index;
  return { parts, partOf };
}
