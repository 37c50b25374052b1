import { MAX_CALL_DEPTH } from '../../runtime/limits.ts';
import type { State } from '../../runtime/state.ts';
import type { Bounds } from './bounds.ts';
import type { Focus } from './focus.ts';
import type { Move, Prospect, Risk } from './machine.ts';
import { covers, hasNumbers, hasTexts, keyOf, type Range } from './range.ts';

/** By slot. Undefined for a cell that is unknown within its bounds. */
type Values = (Range | undefined)[];

interface Stack {
  id: number;
  depth: number;
  /** Absent at the bottom, and where the frames below are folded away. */
  top?: { call: number; locals: Values; below: Stack };
}

const BOTTOM: Stack = { id: 0, depth: 1 };
/** Any calls at all, as in the middle of a recursion. */
const FOLDED: Stack = { id: 1, depth: Infinity };

/** Stands for all states of play at one node that fit its calls and values. */
export interface Situation {
  id: number;
  node: number;
  stack: Stack;
  values: Values;
  /** How it was first come to. With `again`, the reader stops after the move and starts the story anew. */
  origin?: { from: Situation; move: Move; again?: true };
}

/** `nexts` and `plans` are as in a `Prospect`, but hold situations, by id. */
export interface Visit {
  situation: Situation;
  moves: Move[];
  risks: Risk[];
  mayEnd: boolean;
  /** Some move leads where the goals are out of reach. */
  strays: boolean;
  nexts: number[];
  plans: number[][];
}

/** A breadth-first search of all the situations that readers may be in, as far as a focus tells them apart. */
export class Situations {
  readonly all: Situation[] = [];
  readonly #bounds: Bounds;
  readonly #focus: Focus;
  readonly #goals: ReadonlySet<number>;
  readonly #ids = new Map<string, number>();
  readonly #stacks = new Map<string, Stack>();
  /** By node, the next node from there on at which something happens. */
  readonly #stops: Int32Array;

  constructor(bounds: Bounds, focus: Focus, goals: Iterable<number>) {
    this.#bounds = bounds;
    this.#focus = focus;
    this.#goals = new Set(goals);
    this.#stops = new Int32Array(bounds.flow.size).fill(-1);
    this.#open([]);
  }

  *visits(): Generator<Visit> {
    for (const situation of this.all) yield this.#visit(situation);
  }

  /** Whether a real state is one of those that a situation stands for. */
  fits({ node, stack, values }: Situation, state: State): boolean {
    const { flow, cells } = this.#bounds;
    const agrees = (ranges: Values, depth: number): boolean =>
      ranges.every((range, slot) => !range || covers(range, cells.actual(this.#focus.cells[slot]!, state, depth)));
    if (flow.current(state) !== node || !agrees(values, 0)) return false;
    let [rest, depth] = [stack, 1];
    for (; rest.top; rest = rest.top.below, depth++) {
      const frame = state.frames.at(-1 - depth);
      if (!frame || flow.node(frame.scene, frame.at) !== rest.top.call || !agrees(rest.top.locals, depth)) return false;
    }
    return rest === FOLDED || depth === state.frames.length;
  }

  #visit(situation: Situation): Visit {
    const { node, stack } = situation;
    const { flow, calls } = this.#bounds;
    const { op, line } = flow.instructions[node]!;
    const { moves, plans, risks } = op === 'return' ? this.#returns(situation) : this.#prospect(situation);
    const mayEnd = op === 'end' || (op === 'return' && !stack.top && calls.isOutermost(node));
    const visit: Visit = { situation, moves, risks, mayEnd, strays: false, nexts: [], plans: [] };
    if (op === 'call' && Math.min(stack.depth, calls.depth[node]!) >= MAX_CALL_DEPTH) {
      visit.risks = [...risks, { code: 'runtime-error', line }];
      if (stack.depth === MAX_CALL_DEPTH) return { ...visit, moves: [], plans: [[]] };
    }
    const ids = new Map<Move, number | undefined>();
    for (const move of moves) {
      const id = this.#make(situation, move);
      ids.set(move, id);
      if (id === undefined) visit.strays ||= this.#bounds.reaches(move.to);
      else if (!visit.nexts.includes(id)) visit.nexts.push(id);
    }
    visit.plans = op === 'end' ? [[]] : plans.map((plan) => plan.flatMap((move) => ids.get(move) ?? []));
    return visit;
  }

  #prospect({ node, values }: Situation): Prospect {
    const bounds = this.#bounds;
    const { slots, answers } = this.#focus;
    if (!this.#focus.touches(node)) return bounds.prospect(node);
    return bounds.machine.run(
      node,
      (cell) => values[slots.get(cell) ?? values.length] ?? bounds.range(node, cell),
      answers,
    );
  }

  #returns({ node, stack }: Situation): Prospect {
    const places = stack.top ? [stack.top.call + 1] : stack === FOLDED ? this.#bounds.flow.successors[node]! : [];
    const moves = places.map((to) => ({ to, known: undefined }));
    return { moves, plans: [moves], risks: [] };
  }

  #make(from: Situation, move: Move): number | undefined {
    const { flow, cells } = this.#bounds;
    const focus = this.#focus;
    const { op } = flow.instructions[from.node]!;
    let { stack } = from;
    const values = [...from.values];
    if (op === 'call') stack = this.#push(from);
    if (op === 'return') {
      for (const [slot, cell] of focus.cells.entries()) if (cells.isLocal(cell)) values[slot] = stack.top?.locals[slot];
      stack = stack.top?.below ?? FOLDED;
    }
    const learn = (known: Move['known']): void => {
      if (!known) return;
      learn(known.earlier);
      if (focus.slots.has(known.cell)) values[focus.slots.get(known.cell)!] = known.range;
    };
    learn(move.known);
    if (cells.writes[from.node]!.some((cell) => cells.persistent.has(cell) && focus.slots.has(cell))) {
      this.#open(values, { from, move, again: true });
    }
    return this.#add(move.to, stack, values, { from, move });
  }

  #open(kept: Values, origin?: Situation['origin']): void {
    const { flow, cells } = this.#bounds;
    const values = this.#focus.cells.map((cell, slot) =>
      origin && cells.persistent.has(cell) ? kept[slot] : cells.initial(cell),
    );
    this.#add(flow.start!, BOTTOM, values, origin);
  }

  #push({ node, stack, values }: Situation): Stack {
    const focus = this.#focus;
    const { cells } = this.#bounds;
    const allowed = [1, 8, 64][focus.level] ?? Infinity;
    let repeats = 0;
    if (allowed < Infinity) for (let { top } = stack; top; top = top.below.top) if (top.call === node) repeats++;
    const below = repeats >= allowed ? FOLDED : stack;
    const locals = values.map((range, slot) =>
      cells.isLocal(focus.cells[slot]!) && focus.includes(node + 1) ? focus.blur(range, slot, node + 1) : undefined,
    );
    const key = keyFor(node, below, locals);
    if (!this.#stacks.has(key)) {
      this.#stacks.set(key, { id: this.#stacks.size + 2, depth: below.depth + 1, top: { call: node, locals, below } });
    }
    return this.#stacks.get(key)!;
  }

  #add(place: number, stack: Stack, ranges: Values, origin: Situation['origin']): number | undefined {
    const node = this.#stopFrom(place);
    if (!this.#focus.includes(node)) return undefined;
    const { cells } = this.#focus;
    if (
      ranges.some(
        (range, slot) =>
          range && !this.#bounds.cells.isLocal(cells[slot]!) && isApart(range, this.#bounds.range(node, cells[slot]!)),
      )
    )
      return undefined;
    const values = ranges.map((range, slot) => this.#focus.blur(range, slot, node));
    const key = keyFor(node, stack, values);
    let id = this.#ids.get(key);
    if (id === undefined) {
      this.#ids.set(key, (id = this.all.length));
      this.all.push({ id, node, stack, values, origin });
    }
    return id;
  }

  #stopFrom(place: number): number {
    if (this.#stops[place]! >= 0) return this.#stops[place]!;
    const { flow, risks } = this.#bounds;
    let node = place;
    while (!STOPS.has(flow.instructions[node]!.op) && this.#focus.includes(node)) {
      if (this.#goals.has(node) || risks.has(node) || this.#focus.touches(node)) break;
      node = flow.onward[node]![0]!;
    }
    return (this.#stops[place] = node);
  }
}

const STOPS = new Set(['choice', 'branch', 'ask', 'jump', 'call', 'return', 'end', 'fail']);

function keyFor(node: number, stack: Stack, values: Values): string {
  let key = `${node} ${stack.id}`;
  for (const range of values) key += range ? ` ${keyOf(range)}` : ' ';
  return key;
}

/** True for numbers that lie wholly outside the bounds, which no reader can have. */
function isApart(range: Range, bound: Range): boolean {
  return hasNumbers(range) && !range.flags && !hasTexts(range) && (range.low > bound.high || range.high < bound.low);
}
