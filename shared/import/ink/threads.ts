import type { Origin } from '../chapter-writer.ts';
import { compared } from '../conditions.ts';
import { atom, binary, literal } from '../expressions.ts';
import { reach } from '../reach.ts';
import type { Draft } from './draft.ts';
import type { Paths } from './paths.ts';
import type { Scene, Step, Stop, Travel } from './steps.ts';
import type { Scalar } from './values.ts';

/** A thread becomes a call, and the stop that ends it a `return`. */
export class Threads {
  readonly #draft: Draft;
  /** Where play goes on after each stop that ends a thread. */
  readonly #ends = new Map<Step, Step[]>();
  readonly #played: Set<Step>;
  readonly #crossingTunnels = new Set<Step>();
  /** Whether some stop is reached both in a thread and outside one, so that play has to tell which. */
  readonly #areCounted: boolean;

  constructor(draft: Draft, paths: Paths, start: Scene) {
    this.#draft = draft;
    const intoTunnels = (step: Step): Step[] => [...paths.next(step), ...(step.kind === 'call' ? [step.to] : [])];
    const bodies = paths.steps.flatMap((step) => (step.kind === 'offer' ? paths.start(step.body) : []));
    this.#played = reach([start.top, ...bodies], intoTunnels);
    for (const thread of paths.steps) {
      if (thread.kind !== 'thread') continue;
      const own = reach<Step>([thread.to], (step) => paths.next(step));
      for (const step of reach<Step>([thread.to], intoTunnels)) {
        if (step.kind === 'stop') this.#ends.set(step, [...(this.#ends.get(step) ?? []), ...paths.below(thread)]);
        if (step.kind === (own.has(step) ? 'return' : 'stop')) this.#crossingTunnels.add(thread);
      }
    }
    this.#areCounted = [...this.#ends.keys()].some((stop) => this.#played.has(stop));
  }

  /** Undefined unless the step ends a thread. */
  after(step: Step): Step[] | undefined {
    return this.#ends.get(step);
  }

  /** Whether the reader can be asked at a stop. */
  asks(stop: Step): boolean {
    return this.#played.has(stop) || !this.#ends.has(stop);
  }

  call(thread: Travel): Step[] {
    const { origin } = thread;
    const reason = 'This thread goes into or out of a tunnel before it is done, which a call cannot do';
    const todo: Step[] = this.#crossingTunnels.has(thread) ? [{ kind: 'todo', reason, origin }] : [];
    return [...todo, ...this.#count('+', origin), { ...thread, kind: 'call' }, ...this.#count('-', origin)];
  }

  /** What takes a thread back from a stop. */
  wayBack(stop: Stop): Step[] {
    const { origin } = stop;
    if (!this.#ends.has(stop)) return [];
    const yes: Step[] = [{ kind: 'return', origin }];
    return this.asks(stop)
      ? [{ kind: 'if', condition: compared(this.#depth, '>', literal(0)), yes, no: [], origin }]
      : yes;
  }

  get #depth(): Scalar {
    return atom(this.#draft.bookkeeping('threads', 'threads', 0), 'whole');
  }

  #count(sign: string, origin: Origin): Step[] {
    if (!this.#areCounted) return [];
    return [{ kind: 'set', name: this.#depth.text, value: binary(this.#depth, sign, literal(1), 'whole'), origin }];
  }
}
