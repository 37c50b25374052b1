import { distances, FAR } from '../flow.ts';
import type { Bounds } from './bounds.ts';
import { withNumbers, type Range } from './range.ts';

/** How closely a search looks. All that it does not track is unknown within its bounds. */
export interface Precision {
  cells: number[];
  /** At 0, counters are exact up to the constants that they meet and a recursion is folded. Each level goes further. */
  level: number;
}

const MAX_EXACT_TEXT = 200;

/** The places that can lead to some goals, and what is worth knowing at each. */
export class Focus {
  readonly cells: number[];
  readonly level: number;
  /** The index of each tracked cell in a situation's values. */
  readonly slots: Map<number, number>;
  /** The texts to try at an `ask`. */
  readonly answers: string[];
  readonly #bounds: Bounds;
  readonly #distance: Int32Array;
  readonly #live: Uint8Array[];
  readonly #ceilings: number[];

  constructor(bounds: Bounds, goals: number[], { cells, level }: Precision) {
    const { persistent, writers, constants } = bounds.cells;
    this.#bounds = bounds;
    this.cells = cells;
    this.level = level;
    this.slots = new Map(cells.map((cell, slot) => [cell, slot]));
    const keeping = cells.flatMap((cell) => (persistent.has(cell) ? writers[cell]! : []));
    this.#distance = distances(bounds.flow.predecessors, [...goals, ...keeping]);
    this.#live = cells.map((cell) => this.#liveness(cell));
    const met = cells.flatMap((cell) => [...constants[cell]!]);
    this.answers = [...new Set(met.filter((value) => typeof value === 'string'))].filter(
      (text) => text && text === text.trim(),
    );
    this.#ceilings = cells.map((cell) => {
      const sizes = (level ? met : [...constants[cell]!]).map((value) =>
        typeof value === 'number' ? Math.abs(value) : 0,
      );
      return Math.ceil(sizes.reduce((a, b) => Math.max(a, b), level)) * 4 ** level;
    });
  }

  includes(node: number): boolean {
    return this.#distance[node] !== FAR && this.#bounds.reaches(node);
  }

  touches(node: number): boolean {
    const { reads, writes } = this.#bounds.cells;
    return reads[node]!.some((cell) => this.slots.has(cell)) || writes[node]!.some((cell) => this.slots.has(cell));
  }

  /** Forgets what nothing reads any more, and blurs what has grown past all that it is compared with. */
  blur(range: Range | undefined, slot: number, node: number): Range | undefined {
    if (!range || !this.#live[slot]![node] || range.length > MAX_EXACT_TEXT * (range.open ? 10 : 1)) return undefined;
    const ceiling = this.#ceilings[slot]!;
    if (range.high <= ceiling && range.low >= -ceiling) return range;
    const bound = this.#bounds.range(node, this.cells[slot]!);
    const past = range.whole ? ceiling + 1 : ceiling;
    const low = range.low < -ceiling ? bound.low : Math.min(range.low, past);
    const high = range.high > ceiling ? bound.high : Math.max(range.high, -past);
    return withNumbers(range, low, high);
  }

  #liveness(cell: number): Uint8Array {
    const { flow, cells, calls } = this.#bounds;
    const live = new Uint8Array(flow.size);
    if (cells.persistent.has(cell)) return live.fill(1);
    // A caller's parameters wait out the call in its frame.
    const earlier = cells.isLocal(cell) ? calls.backward : flow.predecessors;
    const queue = cells.readers[cell]!.filter((node) => this.includes(node));
    for (const node of queue) live[node] = 1;
    for (const node of queue) {
      for (const before of earlier[node]!) {
        if (live[before] || (flow.instructions[before]!.op === 'set' && cells.writes[before]![0] === cell)) continue;
        live[before] = 1;
        queue.push(before);
      }
    }
    return live;
  }
}
