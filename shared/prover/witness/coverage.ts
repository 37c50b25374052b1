import type { Flow } from '../flow.ts';
import type { Route } from '../route.ts';
import { BestFirst } from './best-first.ts';
import { Compass } from './compass.ts';
import { hazardsOf } from './expressions.ts';
import type { Budget, Goal } from './goal.ts';
import { movesAt } from './moves.ts';
import { Pursuit } from './pursuit.ts';
import { Reader } from './reader.ts';
import { retrace } from './retrace.ts';
import { keyOf, Sightings } from './sightings.ts';
import type { Stop } from './stop.ts';

/** Most faults that could be are not, so the search ends after this many rounds if only they are left. */
const ROUNDS_FOR_FAULTS = 6;
const MOST_BEGINNINGS = 500;

/** Seeks a route to every instruction, option, ending and fault. */
export class Coverage extends Sightings {
  readonly #search: { reader: Reader; compass: Compass; breadth: BestFirst } | undefined;
  readonly #pursuits = new Map<string, Pursuit>();
  /** By what they leave in the persistent variables, the stops after which to play again. */
  readonly #keepsakes = new Map<string, Stop>();
  /** What is left of this round, last first. `beside` is a node that has been reached. */
  #agenda: { goal: Goal; beside: number }[] = [];
  #round = 0;
  #roundStart = 0;

  constructor(flow: Flow) {
    super(flow.size);
    if (flow.start === undefined) return;
    const reader = new Reader(flow);
    reader.onlooker = this;
    this.#search = { reader, compass: new Compass(reader), breadth: new BestFirst(reader) };
    this.fresh.push(reader.start);
  }

  override halt(stop: Stop): void {
    super.halt(stop);
    if (stop.halt.type !== 'kept' || this.#keepsakes.size >= MOST_BEGINNINGS) return;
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
      const fresh = this.fresh.pop();
      if (fresh) this.#wander(fresh, 3, goesOn);
      else if (this.#agenda.length > 0) this.#pursue(possible, goesOn);
      else {
        const inTurn = reader.allowance({ work: 2000 + (reader.work - this.#roundStart) / 20 });
        breadth.run(() => inTurn() && goesOn());
        this.#roundStart = reader.work;
        this.#wander(this.#beginning(), 50 + reader.flow.size / 10, goesOn);
        if (this.fresh.length > 0 && this.#round === 0) continue;
        const open = [...this.#frontier(reader.flow, possible)];
        const settled = open.every(({ goal }) => goal.outcome === 'fault') && this.#round >= ROUNDS_FOR_FAULTS;
        if (this.fresh.length === 0 && (settled || (breadth.exhausted && this.#round >= ROUNDS_FOR_FAULTS))) return;
        this.#agenda = open.reverse();
        this.#round++;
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
    let here: Stop | undefined = from;
    for (let left = moves; here && left > 0 && (here === from || goesOn()); left--) {
      const [stop, known]: [Stop, number] = [here, this.fresh.length];
      const nexts = movesAt(reader, stop).map((move) => reader.advance(stop, move));
      if (from.parent && this.fresh.length > known) return;
      here = reader.anyOf(nexts.filter(({ halt }) => halt.type !== 'end' && halt.type !== 'fault'));
      if (here?.halt.type === 'pause') left -= 20;
    }
  }

  #beginning(): Stop {
    const { reader } = this.#search!;
    const earlier = reader.anyOf([undefined, ...this.#keepsakes.values()]);
    return earlier && this.#round > 0 ? reader.begin(earlier) : reader.start;
  }

  #pursue(possible: (node: number) => boolean, goesOn: () => boolean): void {
    const { reader, compass } = this.#search!;
    const { goal, beside } = this.#agenda.pop()!;
    const key = keyOf(goal);
    const pursuit = this.#pursuits.get(key) ?? new Pursuit(reader, compass, goal, this.latest[beside]!);
    this.#pursuits.set(key, pursuit);
    const attempts = goal.outcome ? 1 : Math.min(1 + this.#round, 8);
    for (let attempt = 0; attempt < attempts && !this.has(goal) && possible(goal.node) && goesOn(); attempt++) {
      const luck = reader.chance();
      const afresh = luck < 0.1 && this.#keepsakes.size > 0;
      pursuit.attempt(goesOn, afresh ? this.#beginning() : luck < 0.3 ? this.latest[beside] : undefined);
    }
    if (this.has(goal)) this.#pursuits.delete(key);
  }

  /** What has not been seen, though it is one step from what has. */
  *#frontier(flow: Flow, possible: (node: number) => boolean): Generator<{ goal: Goal; beside: number }> {
    this.#search!.reader.work += flow.size >> 2;
    for (const [node, instruction] of flow.instructions.entries()) {
      if (!this.reached[node] || this.#search!.reader.survey.idle[node]) continue;
      const nexts = flow.onward[node]!;
      const goals: Goal[] = nexts
        .filter((next) => !this.reached[next] && possible(next))
        .map((next) => ({ node: next }));
      let risky = hazardsOf(instruction).length > 0;
      if (instruction.op === 'choice') {
        const { options, otherwise } = instruction;
        risky ||= otherwise === undefined && options.every(({ once, condition }) => once || condition !== undefined);
        // An option is hidden behind its body, unless something else leads there too.
        for (const [index, { id }] of options.entries())
          if (this.reached[nexts[index]!] && !this.offered.has(id)) goals.push({ node, option: id });
      }
      if (risky && !this.faults.has(node)) goals.push({ node, outcome: 'fault' });
      for (const goal of goals) yield { goal, beside: node };
    }
  }
}
