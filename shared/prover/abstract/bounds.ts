import { MAX_CALL_DEPTH } from '../../runtime/limits.ts';
import { components, type Flow } from '../flow.ts';
import { Calls } from './calls.ts';
import { Cells } from './cells.ts';
import { driftsIn, withinDrift, type Drift } from './drift.ts';
import type { Known } from './estimate.ts';
import { Machine, type Prospect, type Risk } from './machine.ts';
import { join, truths, type Range } from './range.ts';
import { merged, rangeIn, storeOf, withRange, type Store } from './store.ts';
import { Widening } from './widening.ts';

interface Hub {
  nodes: number[];
  drifts: Map<number, Drift>;
  /** What readers come into it with. */
  entering?: Store;
}

/** For every node, ranges that hold whatever any reader has there. A node without them is out of reach. */
export class Bounds {
  readonly flow: Flow;
  readonly cells: Cells;
  readonly calls: Calls;
  readonly machine: Machine;
  /** The faults that these ranges leave possible, by node. */
  readonly risks = new Map<number, Risk[]>();
  /** The ids of the options that may be on offer. */
  readonly offers = new Set<string>();
  readonly #stores: (Store | undefined)[];
  /** What each routine may come back with, by its entry. */
  readonly #results = new Map<number, Store>();
  /** The `once` options whose choice may be reached again after them. */
  readonly #spendable = new Set<number>();
  readonly #prospects = new Map<number, Prospect>();
  readonly #widening: Widening;
  readonly #parts: number[][];
  /** By node, the loop that it is in, if a counter can move only so far there. */
  readonly #hubs = new Map<number, Hub>();
  readonly #rank: Int32Array;
  readonly #waiting: Uint8Array;
  readonly #isOver: () => boolean;
  #lowest = 0;
  #opening: Store;

  constructor(flow: Flow, isOver: () => boolean) {
    this.#isOver = isOver;
    this.flow = flow;
    const cells = (this.cells = new Cells(flow));
    this.calls = new Calls(flow, cells, isOver);
    this.machine = new Machine(flow, cells);
    this.#widening = new Widening(cells);
    this.#stores = Array.from({ length: flow.size }, () => undefined);
    this.#waiting = new Uint8Array(flow.size);
    this.#rank = new Int32Array(flow.size);
    const { parts, partOf } = components(flow.onward);
    this.#parts = parts.map((part) => part.sort((a, b) => a - b));
    for (const [rank, node] of parts.flat().entries()) this.#rank[node] = rank;
    for (const [node, instruction] of flow.instructions.entries()) {
      if (instruction.op !== 'choice') continue;
      for (const [index, { once }] of instruction.options.entries()) {
        const cell = once ? cells.find(`used:${once}`) : undefined;
        if (cell === undefined) continue;
        const comesBack = this.calls.depth[node]! > 1 || partOf[flow.onward[node]![index]!] === partOf[node];
        if (comesBack || cells.writers[cell]!.length > 1) this.#spendable.add(cell);
      }
    }
    for (const nodes of parts.filter(({ length }) => length > 1)) {
      if (isOver()) break;
      const hub = { nodes, drifts: driftsIn(nodes, flow, cells, this.calls) };
      if (hub.drifts.size > 0) for (const node of nodes) this.#hubs.set(node, hub);
    }
    this.#opening = storeOf(Array.from({ length: cells.firstOption }, (_, cell) => cells.initial(cell)));
  }

  /** False if time or memory ran out, and then nothing here may be relied on. */
  settle(): boolean {
    const order = this.#parts.flat();
    const ends = this.#parts.flatMap((part) => part.map(() => this.#rank[part.at(-1)!]!));
    this.#arrive(this.flow.start!, this.#opening);
    for (let first; (first = this.#waiting.indexOf(1, this.#lowest)) >= 0;) {
      // A loop is swept to its end before any of it is run again, and settles before what follows it.
      this.#lowest = first;
      for (let rank = first; rank <= ends[first]!; rank++) {
        if (!this.#waiting[rank]) continue;
        if (this.#isOver()) return false;
        this.#waiting[rank] = 0;
        this.#run(order[rank]!);
      }
    }
    return true;
  }

  reaches(node: number): boolean {
    return this.#stores[node] !== undefined;
  }

  /** Takes in that a closer look has shown a node to be out of reach. */
  exclude(node: number): void {
    this.#stores[node] = undefined;
  }

  isSpendable(cell: number): boolean {
    return this.#spendable.has(cell);
  }

  range(node: number, cell: number): Range {
    return cell < this.cells.firstOption ? rangeIn(this.#stores[node]!, cell) : truths(this.#spendable.has(cell), true);
  }

  /** What may come of a node when nothing is known but its bounds. */
  prospect(node: number): Prospect {
    if (!this.#prospects.has(node))
      this.#prospects.set(
        node,
        this.machine.run(node, (cell) => this.range(node, cell), []),
      );
    return this.#prospects.get(node)!;
  }

  #run(node: number): void {
    const store = this.#stores[node]!;
    const { op, line } = this.flow.instructions[node]!;
    const { moves, risks } = this.machine.run(node, (cell) => this.range(node, cell));
    if (op === 'call' && this.calls.depth[node]! >= MAX_CALL_DEPTH) risks.push({ code: 'runtime-error', line });
    if (risks.length > 0) this.risks.set(node, risks);
    for (const { to, known, option } of moves) {
      const after = this.#apply(store, known);
      if (option !== undefined) this.offers.add(option);
      this.#arrive(to, after, op === 'call' ? undefined : node);
      if (op === 'call') this.#comeBack(node, to);
      for (const cell of this.cells.writes[node]!) if (this.cells.persistent.has(cell)) this.#keep(cell, after);
    }
    for (const entry of this.calls.ended.get(node) ?? []) this.#return(entry, store);
  }

  #apply(store: Store, known: Known): Store {
    if (!known) return store;
    const earlier = this.#apply(store, known.earlier);
    return known.cell < this.cells.firstOption ? withRange(earlier, known.cell, known.range) : earlier;
  }

  /** `from` is the node before, if it is of the same frame. */
  #arrive(node: number, store: Store, from?: number): void {
    const old = this.#stores[node];
    const hub = this.#hubs.get(node);
    const widen = (held: Range, added: Range, cell: number): Range => this.#widening.widen(node, cell, held, added);
    const merge = from === undefined || this.#rank[node]! <= this.#rank[from]! ? widen : join;
    if (hub && (from === undefined || this.#hubs.get(from) !== hub)) {
      const entering = hub.entering ? merged(hub.entering, store, merge) : store;
      if (entering !== hub.entering) for (const inner of hub.nodes) if (this.reaches(inner)) this.#wake(inner);
      hub.entering = entering;
    }
    const mergeInHub = (held: Range, added: Range, cell: number): Range => {
      const [range, drift] = [merge(held, added, cell), hub!.drifts.get(cell)];
      return drift ? join(held, withinDrift(range, rangeIn(hub!.entering!, cell), drift)) : range;
    };
    const grown = old ? merged(old, store, hub ? mergeInHub : merge) : store;
    if (grown === old) return;
    this.#stores[node] = grown;
    this.#wake(node);
  }

  #wake(node: number): void {
    this.#waiting[this.#rank[node]!] = 1;
    this.#lowest = Math.min(this.#lowest, this.#rank[node]!);
  }

  /** A reader may stop here and start again with what a persistent variable now holds. */
  #keep(cell: number, store: Store): void {
    const range = this.#widening.widen(-1, cell, rangeIn(this.#opening, cell), rangeIn(store, cell));
    this.#opening = withRange(this.#opening, cell, range);
    this.#arrive(this.flow.start!, this.#opening);
  }

  #return(entry: number, store: Store): void {
    const { calls, changes } = this.calls.routines.get(entry)!;
    const old = this.#results.get(entry);
    let result = old ?? store;
    for (const cell of changes) {
      const range = this.#widening.widen(this.flow.size + entry, cell, rangeIn(result, cell), rangeIn(store, cell));
      result = withRange(result, cell, range);
    }
    if (result === old) return;
    this.#results.set(entry, result);
    for (const call of calls) if (this.reaches(call)) this.#comeBack(call, entry);
  }

  #comeBack(call: number, entry: number): void {
    const result = this.#results.get(entry);
    if (!result) return;
    let store = this.#stores[call]!;
    for (const cell of this.calls.routines.get(entry)!.changes) store = withRange(store, cell, rangeIn(result, cell));
    this.#arrive(call + 1, store, call);
  }
}
