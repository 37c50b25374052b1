import FlatQueue from 'flatqueue';
import { termsOf } from './expressions.ts';
import type { Change } from './journal.ts';
import { movesAt } from './moves.ts';
import { framesKey, type Reader } from './reader.ts';
import { costOf, type Stop } from './stop.ts';
import type { Target } from './target.ts';

/** Past this many states it would only eat memory. */
const MOST_STATES = 200_000;

interface Entry {
  stop: Stop;
  cost: number;
  /** The sum of a random number for each value in the state. Two states that share one by chance cost a witness at worst. */
  print: number;
  met: boolean;
}

/** Tries every move from every distinct state, in order of the route's cost plus an estimate of what is left. */
export class BestFirst {
  readonly #reader: Reader;
  readonly #target: Target | undefined;
  readonly #estimate: (stop: Stop) => number;
  readonly #queue = new FlatQueue<Entry>();
  readonly #costs = new Map<string, number>();
  readonly #prints = new Map<string, number>();
  readonly #asked: Set<string>;

  /** `estimate` sees the reader at the stop, and drops it with Infinity. */
  constructor(reader: Reader, target?: Target, estimate: (stop: Stop) => number = () => 0) {
    this.#reader = reader;
    this.#target = target;
    this.#estimate = estimate;
    const terms = termsOf(target?.goal.condition ?? true);
    this.#asked = new Set(terms.flatMap((term) => (typeof term === 'object' && 'place' in term ? [term.place] : [])));
    this.#queue.push({ stop: reader.start, cost: 0, print: 0, met: false }, 0);
  }

  /** Whether it has been through every state that its moves lead to. */
  get exhausted(): boolean {
    return this.#queue.length === 0;
  }

  get full(): boolean {
    return this.#costs.size >= MOST_STATES;
  }

  /** Goes on from where the last call stopped. Returns the stop that meets the target. */
  run(goesOn: () => boolean): Stop | undefined {
    const reader = this.#reader;
    while (!this.exhausted && !this.full && goesOn()) {
      const entry = this.#queue.pop()!;
      if (entry.met) return entry.stop;
      for (const move of movesAt(reader, entry.stop)) {
        const { stop, met } = this.#target?.advance(entry.stop, move) ?? {
          stop: reader.advance(entry.stop, move),
          met: false,
        };
        const cost = entry.cost + costOf(stop);
        this.#add(stop, cost, entry.print, met);
        if (stop.halt.type !== 'kept') continue;
        const again = reader.begin(stop);
        this.#add(again, cost + costOf(again), 0, false);
      }
    }
    return undefined;
  }

  #add(stop: Stop, cost: number, before: number, met: boolean): void {
    const print = stop.changes.reduce(
      (sum, change) => sum + this.#print(change, change.after) - this.#print(change, change.before),
      before,
    );
    const key = `${print} ${stop.halt.type} ${stop.draws.join()} ${framesKey(stop.frames)} ${stop.halt.type === 'choice' ? stop.halt.options.join() : ''}`;
    this.#reader.work += 20;
    if (!met && cost >= (this.#costs.get(key) ?? Infinity)) return;
    this.#costs.set(key, cost);
    const left = met ? 0 : this.#estimate(stop);
    if (left < Infinity) this.#queue.push({ stop, cost, print, met }, cost + left);
  }

  #print({ ledger, key }: Change, value: unknown): number {
    if (ledger.name === 'visits' && !this.#asked.has(key)) {
      value = Math.min(Number(value ?? 0), this.#reader.survey.counted.get(key) ?? 0) || undefined;
    }
    if (value === undefined) return 0;
    const name = `${ledger.name} ${key} ${JSON.stringify(value)}`;
    if (!this.#prints.has(name))
      this.#prints.set(name, Math.floor(this.#reader.chance() * 2 ** 30) * 1021 + this.#prints.size);
    return this.#prints.get(name)!;
  }
}
