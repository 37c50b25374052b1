import { MAX_TEXT_LENGTH } from '../../runtime/limits.ts';
import { placeName, type Header, type Instruction, type Prose, type Value } from '../../runtime/program.ts';
import { components, distances, reversed, type Edges, type Flow } from '../flow.ts';
import { expressionsOf, termsOf } from './expressions.ts';

const CUES = new Set(['background', 'show', 'hide', 'track', 'sound', 'effect', 'wait']);

const surveys = new WeakMap<Flow, Survey>();

export function surveyOf(flow: Flow): Survey {
  if (!surveys.has(flow)) surveys.set(flow, new Survey(flow));
  return surveys.get(flow)!;
}

/** What every search of one story needs to know of it. */
class Survey {
  /** 1 for prose and cues that can neither fault nor draw, which a search steps over. */
  readonly idle: Uint8Array;
  /** The nodes that lead to each one without a return, so that a shared scene joins no two parts of the story. */
  readonly sources: Edges;
  /** Never falls along those edges. */
  readonly rank: Int32Array;
  readonly toReturn: Int32Array;
  /** The last node that every way to each one passes, or -1. */
  readonly dominator: Int32Array;
  /** By a variable's name, the constants that share an expression with it. */
  readonly constants = new Map<string, Set<Value>>();
  readonly strings = new Set<string>();
  /** The places whose visits are read, and how high a count is told apart. */
  readonly counted = new Map<string, number>();
  /** The nodes that give a variable a fixed value or enter a place, by its name. */
  readonly switches = new Map<string, number[]>();
  readonly persistent: Set<string>;

  constructor(flow: Flow) {
    const { instructions, onward, successors, program } = flow;
    const edges = onward.map((next, node) =>
      instructions[node]!.op === 'call' ? [...next, ...successors[node]!] : next,
    );
    const returns = [...instructions.keys()].filter((node) => instructions[node]!.op === 'return');
    this.idle = Uint8Array.from(instructions, (instruction) => Number(isIdle(instruction, program.header)));
    this.sources = reversed(edges);
    this.rank = components(edges).partOf;
    this.toReturn = distances(reversed(onward), returns);
    this.dominator = dominators(edges, flow.start);
    this.persistent = new Set(program.header.variables.filter(({ persistent }) => persistent).map(({ name }) => name));
    for (const [node, instruction] of instructions.entries()) {
      if (!this.idle[node]) this.#read(instruction);
      const name = switchedBy(instruction, flow.scenes[node]!.name);
      if (name === undefined) continue;
      if (!this.switches.has(name)) this.switches.set(name, []);
      this.switches.get(name)!.push(node);
    }
  }

  #read(instruction: Instruction): void {
    for (const expression of expressionsOf(instruction)) {
      const terms = termsOf(expression);
      const constants = terms.filter((term) => typeof term !== 'object');
      for (const term of terms) {
        if (typeof term === 'string') this.strings.add(term);
        if (typeof term !== 'object' || 'operands' in term) continue;
        if ('name' in term) {
          if (!this.constants.has(term.name)) this.constants.set(term.name, new Set());
          for (const constant of constants) this.constants.get(term.name)!.add(constant);
        } else if (term.op === 'visits') this.counted.set(term.place, Infinity);
        else if (!this.counted.has(term.place)) this.counted.set(term.place, 1);
      }
    }
  }
}

export type { Survey };

function switchedBy(instruction: Instruction, scene: string): string | undefined {
  if (instruction.op === 'enter') return placeName({ scene, label: instruction.label });
  return instruction.op === 'set' && typeof instruction.value !== 'object' ? instruction.name : undefined;
}

function isIdle(instruction: Instruction, { characters }: Header): boolean {
  if (instruction.op !== 'say') return CUES.has(instruction.op);
  const { character, prose } = instruction;
  const shown = character === undefined ? [] : characters.findLast(({ name }) => name === character)?.shown;
  return shown !== undefined && longest(prose) + longest(shown) <= MAX_TEXT_LENGTH;
}

/** No less than the length of the text. Infinite where it takes an expression or a draw. */
function longest(prose: Prose): number {
  return prose.reduce((length, part) => {
    if (typeof part === 'string') return length + part.length;
    if (part.op === 'pause') return length;
    if (part.op === 'style') return length + longest(part.prose);
    return part.op === 'sequence' || part.op === 'cycle' ? length + longest(part.variants.flat()) : Infinity;
  }, 0);
}

/** One pass in reverse postorder. That is exact unless a loop has two ways in, and it only steers. */
function dominators(edges: Edges, start: number | undefined): Int32Array {
  const dominator = new Int32Array(edges.length).fill(-1);
  const finished = new Int32Array(edges.length);
  const tried = new Int32Array(edges.length);
  const order: number[] = [];
  const path = start === undefined ? [] : [start];
  for (let node; (node = path.at(-1)) !== undefined;) {
    const next = edges[node]![tried[node]!++];
    if (next === undefined) finished[node] = order.push(path.pop()!);
    else if (!tried[next]) path.push(next);
  }
  for (const node of order.reverse()) {
    for (const next of edges[node]!) {
      if (finished[next]! >= finished[node]!) continue;
      let [one, other] = [node, dominator[next]! < 0 ? node : dominator[next]!];
      while (one !== other) {
        if (finished[one]! < finished[other]!) one = dominator[one]!;
        else other = dominator[other]!;
      }
      dominator[next] = one;
    }
  }
  return dominator;
}
