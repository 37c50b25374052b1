import type { Flow } from '../flow.ts';
import type { Route } from '../route.ts';
import { BestFirst } from './best-first.ts';
import { Compass } from './compass.ts';
import type { Budget, Goal } from './goal.ts';
import { movesAt } from './moves.ts';
import { prospectsOf } from './prospects.ts';
import { Pursuit } from './pursuit.ts';
import { Reader } from './reader.ts';
import { retrace } from './retrace.ts';
import { Sightings } from './sightings.ts';
import type { Stop } from './stop.ts';
import { temperOf } from './temper.ts';

/** Most faults that could be are not, so the search ends after this many rounds if only they are left. */
const ROUNDS_FOR_FAULTS = 6;
const MOST_ATTEMPTS = 40;
const MOST_KEEPSAKES = 500;

/**
 * Seeks a route to every instruction, option, ending and fault. Each round plays the story through once, then branches
 * off from there towards each thing that it has only just missed.
 */
export class Coverage extends Sightings {
  readonly #flow: Flow;
  readonly #search: { reader: Reader; compass: Compass; breadth: BestFirst } | undefined;
  /** By what they leave in the persistent variables, the stops after which to play again. */
  readonly #keepsakes = new Map<string, Stop>();
  /** By node, the prospects that have not come true. */
  readonly #prospects: Goal[][] = [];
  /** What is left of this round, last first. */
  #agenda: { goal: Goal; near: Stop }[] = [];
  #round = 0;
  #roundStart = 0;

  constructor(flow: Flow) {
    super(flow.size);
    this.#flow = flow;
    if (flow.start === undefined) return;
    const reader = new Reader(flow);
    reader.onlooker = this;
    this.#search = { reader, compass: new Compass(reader), breadth: new BestFirst(reader) };
  }

  override halt(stop: Stop): void {
    super.halt(stop);
    if (stop.halt.type !== 'kept' || this.#keepsakes.size >= MOST_KEEPSAKES) return;
    const { state, survey } = this.#search!.reader;
    const kept = JSON.stringify([...survey.persistent].map((name) => state.variables.get(name)));
    if (!this.#keepsakes.has(kept)) this.#keepsakes.set(kept, stop);
  }

  /** Searches on from where the last call stopped. `possible` names the nodes that are not ruled out. */
  explore(budget: Budget, possible: (node: number) => boolean = () => true): void {
    if (!this.#search) return;
    const { reader, breadth } = this.#search;
    const goesOn = reader.allowance(budget);
    while (goesOn()) {
      if (this.fresh.length > 0) this.#wander(this.fresh.pop()!, 2, goesOn);
      else if (this.#agenda.length > 0) this.#pursue(possible, goesOn);
      else {
        const inTurn = reader.allowance({ work: 1000 + (reader.work - this.#roundStart) / 30 });
        breadth.run(() => inTurn() && goesOn());
        this.#roundStart = reader.work;
        const earlier = this.#round > 0 ? reader.anyOf([undefined, ...this.#keepsakes.values()]) : undefined;
        this.#wander(reader.begin(earlier), 50 + this.#flow.size / 2, goesOn);
        this.#plan(possible);
        const onlyFaults = this.#agenda.every(({ goal }) => goal.outcome === 'fault');
        if (++this.#round > ROUNDS_FOR_FAULTS && this.fresh.length === 0 && (onlyFaults || breadth.exhausted)) return;
      }
    }
  }

  /** Takes in a route that was found another way, and what comes just after it. */
  learn(route: Route): void {
    const reader = this.#search?.reader;
    const stop = reader && retrace(reader, route);
    if (stop?.halt.type === 'pause' || stop?.halt.type === 'kept') reader!.advance(stop, undefined);
  }

  /** Tries every move at each stop, and goes on by one of them. What is new is taken up later. */
  #wander(from: Stop, moves: number, goesOn: () => boolean): void {
    const { reader } = this.#search!;
    const temper = temperOf(reader);
    let here: Stop | undefined = from;
    for (let left = moves; here && left > 0 && (here === from || goesOn()); left--) {
      const [stop, known]: [Stop, number] = [here, this.fresh.length];
      let least = Infinity;
      here = undefined;
      for (const move of movesAt(reader, stop)) {
        const next = reader.advance(stop, move);
        const strain = next.halt.type === 'end' || next.halt.type === 'fault' ? Infinity : temper(next);
        if (strain < least) [here, least] = [next, strain];
      }
      if (from.parent && this.fresh.length > known) return;
      if (here?.halt.type === 'pause') left -= 20;
    }
  }

  #plan(possible: (node: number) => boolean): void {
    this.#search!.reader.work += this.#flow.size >> 2;
    for (const [node, near] of this.latest.entries()) {
      if (!near || this.#prospects[node]?.length === 0) continue;
      this.#prospects[node] = (this.#prospects[node] ?? prospectsOf(this.#flow, node)).filter(
        (goal) => !this.has(goal),
      );
      for (const goal of this.#prospects[node]) if (possible(goal.node)) this.#agenda.push({ goal, near });
    }
    // To go from one playthrough to another is dear, and along one cheap.
    this.#agenda.sort(
      ({ near: one }, { near: other }) => one.playthrough - other.playthrough || other.depth - one.depth,
    );
  }

  #pursue(possible: (node: number) => boolean, goesOn: () => boolean): void {
    const { reader, compass } = this.#search!;
    const { goal, near } = this.#agenda.pop()!;
    if (this.has(goal) || !possible(goal.node)) return;
    const pursuit = new Pursuit(reader, compass, goal, near);
    const attempts = goal.outcome ? 2 : Math.min(this.#round + 1, MOST_ATTEMPTS);
    for (let attempt = 0; attempt < attempts && !this.has(goal) && goesOn(); attempt++) pursuit.attempt(goesOn);
    // What is still missed late on gets a slower search, for as long as that brings it nearer.
    const patience = goal.outcome ? 0 : Math.min(10 * (this.#round - 4), 150);
    for (let left = patience; left > 0 && !this.has(goal) && goesOn(); left--) {
      const { gap } = pursuit;
      pursuit.vary(goesOn);
      if (pursuit.gap < gap) left = patience;
    }
  }
}
