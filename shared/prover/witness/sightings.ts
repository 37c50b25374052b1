import type { Fault } from '../../runtime/events.ts';
import type { Route } from '../route.ts';
import type { Goal } from './goal.ts';
import { wayTo, type Stop } from './stop.ts';
import { routeAlong, type Way } from './way.ts';

/** What readers have been seen to reach, and by which way each thing was first seen. */
export class Sightings {
  /** 1 for each node that a reader has stood before. */
  readonly reached: Uint8Array;
  /** The ids of the options that have been on offer. */
  readonly offered = new Set<string>();
  /** The first fault met at each node. */
  readonly faults = new Map<number, Fault>();
  /** Every fault met, with the goal that gives its route. A choice may have one on each of its lines. */
  readonly allFaults: { goal: Goal; fault: Fault }[] = [];
  /** The nodes at which a playthrough has ended: each an `end`, or a `return` without a caller. */
  readonly endings = new Set<number>();
  /** The stops at or before which something new was seen, for the search to go on from. */
  protected readonly fresh: Stop[] = [];
  /** For each node, the stop on the way to which it was last passed. */
  protected readonly latest: (Stop | undefined)[];
  readonly #first: (Way | undefined)[];
  readonly #steps: Int32Array;
  readonly #shown = new Map<string, { way: Way; steps: number }>();
  #novel = false;

  constructor(size: number) {
    this.reached = new Uint8Array(size);
    this.#steps = new Int32Array(size);
    this.#first = Array.from({ length: size });
    this.latest = Array.from({ length: size });
  }

  pass(node: number, stop: Stop): void {
    this.latest[node] = stop;
    if (this.reached[node]) return;
    this.reached[node] = 1;
    this.#first[node] = wayTo(stop);
    this.#steps[node] = stop.steps;
    this.#novel = true;
  }

  halt(stop: Stop): void {
    const { halt, node } = stop;
    if (halt.type === 'choice') {
      for (const option of halt.options) {
        if (this.offered.has(option)) continue;
        this.offered.add(option);
        this.#show({ node, option }, stop);
        this.#novel = true;
      }
    } else if (halt.type === 'end' && !this.endings.has(node)) {
      this.endings.add(node);
      this.#show({ node, outcome: 'end' }, stop);
    } else if (halt.type === 'fault') this.#meet(stop, halt);
    if (this.#novel) this.fresh.push(stop);
    this.#novel = false;
  }

  has(goal: Goal): boolean {
    return (goal.option ?? goal.outcome) ? this.#shown.has(keyOf(goal)) : this.reached[goal.node] === 1;
  }

  /** A route to what has been seen, as it was found. */
  route(goal: Goal): Route | undefined {
    const { way, steps } =
      (goal.option ?? goal.outcome)
        ? (this.#shown.get(keyOf(goal)) ?? {})
        : { way: this.#first[goal.node], steps: this.#steps[goal.node] };
    return way && routeAlong(way, steps!);
  }

  #show(goal: Goal, stop: Stop): void {
    this.#shown.set(keyOf(goal), { way: wayTo(stop), steps: stop.steps });
  }

  #meet(stop: Stop, fault: Fault): void {
    const goal: Goal = { node: stop.node, outcome: 'fault', line: fault.line };
    if (this.has(goal)) return;
    this.allFaults.push({ goal, fault });
    this.#show(goal, stop);
    if (this.faults.has(stop.node)) return;
    this.faults.set(stop.node, fault);
    this.#show({ ...goal, line: undefined }, stop);
  }
}

function keyOf({ node, option, outcome, line }: Goal): string {
  return `${node} ${option ?? outcome ?? ''} ${line ?? ''}`;
}
