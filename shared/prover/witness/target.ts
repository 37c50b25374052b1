import type { Choice, Expression } from '../../runtime/program.ts';
import { hazardsOf, termsOf } from './expressions.ts';
import { gapOf, peek, type Gap } from './gap.ts';
import type { Goal } from './goal.ts';
import type { Reader } from './reader.ts';
import { shows, type Move, type Stop } from './stop.ts';

/** How many of the conditions that lie on every way to a goal are heeded, and how far back they are sought. */
const MOST_GATES = 6;
const GATES_WITHIN = 200;

/** A goal as one reader sees it: whether it is met, and how far the conditions on the way are from holding. */
export class Target {
  readonly goal: Goal;
  /** The variables and places that those conditions read. */
  readonly names = new Set<string>();
  readonly #reader: Reader;
  readonly #gates: { node: number; gap: Gap }[] = [];

  constructor(reader: Reader, goal: Goal) {
    this.goal = goal;
    this.#reader = reader;
    for (const gap of this.#demands()) this.#gates.push({ node: goal.node, gap });

    const { dominator, sources } = reader.survey;
    for (let [node, back] = [goal.node, 0]; back < GATES_WITHIN && this.#gates.length < MOST_GATES; back++) {
      const above = dominator[node]!;
      if (above < 0) break;
      const gap = sources[node]!.length === 1 && this.#passage(above, node);
      if (gap) this.#gates.push({ node: above, gap });
      node = above;
    }
  }

  /** Leaves out the conditions that a reader who is `away` from the goal has passed. */
  gap(distance: Int32Array, away: number): number {
    let sum = 0;
    for (const { node, gap } of this.#gates) if (distance[node]! <= away) sum += gap();
    return sum;
  }

  /** Plays one move, and pauses if the goal is met on the way. `passing` hears of each node. */
  advance(from: Stop, move: Move, passing?: (node: number, stop: Stop) => void): { stop: Stop; met: boolean } {
    const { goal } = this;
    const reader = this.#reader;
    const standing = goal.option === undefined && goal.outcome === undefined;
    reader.watcher = (node, stop) => {
      passing?.(node, stop);
      return standing && node === goal.node && this.#holds();
    };
    const stop = reader.advance(from, move);
    reader.watcher = undefined;
    const there = standing ? stop.node === goal.node && ['pause', 'kept'].includes(stop.halt.type) : shows(stop, goal);
    return { stop, met: there && this.#holds() };
  }

  #holds(): boolean {
    const { condition = true, holds } = this.goal;
    return Boolean(peek(this.#reader.evaluation, condition)) && (holds?.(this.#reader.state) ?? true);
  }

  #demands(): Gap[] {
    const { node, option, outcome, condition } = this.goal;
    const instruction = this.#reader.flow.instructions[node]!;
    const offer = instruction.op === 'choice' ? instruction.options.find(({ id }) => id === option) : undefined;
    const demands = [condition, offer?.condition].flatMap((one) => (one === undefined ? [] : [this.#gap(one)]));
    if (outcome !== 'fault') return demands;
    const ways = hazardsOf(instruction).map((hazard) => this.#gap(hazard));
    if (instruction.op === 'choice' && instruction.otherwise === undefined) ways.push(this.#exhausted(instruction));
    return ways.length > 0 ? [...demands, () => Math.min(...ways.map((gap) => gap()))] : demands;
  }

  /** What must hold for play to go from one node straight to another. */
  #passage(from: number, to: number): Gap | undefined {
    const { flow } = this.#reader;
    const instruction = flow.instructions[from]!;
    if (instruction.op === 'branch') return this.#gap(instruction.condition, to === from + 1);
    if (instruction.op !== 'choice') return undefined;
    const option = instruction.options.find((option) => option.to === flow.at(to));
    if (!option) return this.#exhausted(instruction);
    return option.condition === undefined ? undefined : this.#gap(option.condition);
  }

  #exhausted({ options }: Choice): Gap {
    const { used } = this.#reader.state;
    const gaps = options.map(({ once, condition = true }): Gap => {
      const shut = this.#gap(condition, false);
      return once ? () => (used.has(once) ? 0 : Math.min(1, shut())) : shut;
    });
    return () => gaps.reduce((sum, gap) => sum + gap(), 0);
  }

  #gap(condition: Expression, wanted = true): Gap {
    for (const term of termsOf(condition)) {
      if (typeof term === 'object' && !('operands' in term)) this.names.add('name' in term ? term.name : term.place);
    }
    return gapOf(this.#reader.evaluation, condition, wanted);
  }
}
