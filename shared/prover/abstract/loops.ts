import type { Interpreter } from '../../runtime/interpreter.ts';
import { roll, type State } from '../../runtime/state.ts';
import type { Flow } from '../flow.ts';
import { follow, type Route } from '../route.ts';
import type { Coverage } from '../witness/coverage.ts';
import type { Budget, Goal } from '../witness/goal.ts';
import { search } from '../witness/search.ts';
import type { Bounds } from './bounds.ts';
import { Focus, type Precision } from './focus.ts';
import { snaresAmong, type Snare } from './game.ts';
import { allowance } from './inquiry.ts';
import { refine } from './refine.ts';
import { Rehearsal } from './rehearsal.ts';
import { Situations, type Visit } from './situations.ts';

/** A generous guess at the instructions between two places where something happens. */
const LAP = 50;

export interface Trap {
  /** Those that the trapped reader plays once the loop is under way. */
  nodes: number[];
  goal: Goal;
  route: Route;
}

/** Nodes at which a reader may be caught. */
interface Doubt {
  nodes: number[];
  /** Undefined when no closer look is left to take. */
  precision: Precision | undefined;
}

/** Finds the loops that a reader can never leave, and clears the others. */
export class Loops {
  readonly traps: Trap[] = [];
  doubts: Doubt[];
  readonly #bounds: Bounds;
  readonly #coverage: Coverage;
  /** The nodes of the traps that are known. */
  readonly #excused = new Set<number>();

  constructor(bounds: Bounds, coverage: Coverage) {
    this.#bounds = bounds;
    this.#coverage = coverage;
    // Every loop passes through a jump.
    const nodes = bounds.flow.instructions.flatMap(({ op }, node) =>
      op === 'jump' && bounds.reaches(node) ? node : [],
    );
    this.doubts = nodes.length > 0 ? [{ nodes, precision: { cells: [], level: 0 } }] : [];
  }

  pursue(budget: Budget): void {
    const waiting = this.doubts;
    this.doubts = [];
    for (let doubt; (doubt = waiting.pop());) {
      const closer = doubt.precision && this.#examine(doubt.nodes, doubt.precision, budget);
      if (closer) waiting.push(...closer);
      else this.doubts.push(doubt);
    }
  }

  /** The doubts that are left of one. Undefined if the budget does not cover the search. */
  #examine(nodes: number[], precision: Precision, budget: Budget): Doubt[] | undefined {
    const bounds = this.#bounds;
    const first = precision.cells.length + precision.level === 0;
    const goesOn = allowance({ ...budget, work: budget.work! + (first ? bounds.flow.size * 2 : 0) });
    if (!goesOn()) return undefined;
    const situations = new Situations(bounds, new Focus(bounds, nodes, precision), []);
    const visits: Visit[] = [];
    for (const visit of situations.visits()) {
      if (!goesOn()) return undefined;
      visits.push(visit);
    }
    const doubted = new Set(nodes);
    const snares = snaresAmong(bounds.flow, visits, this.#excused).filter((snare) =>
      snare.situations.some(({ node }) => doubted.has(node)),
    );
    return grouped(snares).flatMap((group) => {
      const caught = [...new Set(group.flatMap(nodesOf))];
      const left = caught.filter((node) => doubted.has(node));
      const closed = group.filter((snare) => snare.closed).sort((a, b) => a.situations[0]!.id - b.situations[0]!.id);
      if (closed.length === 0) return { nodes: left, precision: refine(bounds, precision, caught) };
      const broke = this.#spring(situations, closed, budget);
      return { nodes: left, precision: broke ? refine(bounds, precision, broke.nodes, broke.option) : precision };
    });
  }

  /** Seeks a real route into one of some closed snares. Failing that, says where the way to the first broke. */
  #spring(situations: Situations, snares: Snare[], budget: Budget): { nodes: number[]; option?: string } | undefined {
    const { flow } = this.#bounds;
    const entry = snares[0]!.situations[0]!;
    const { node } = entry;
    const here = snares.flatMap((snare) =>
      snare.situations.filter((one) => one.node === node).map((one) => ({ snare, one })),
    );
    const snareOf = (state: State): Snare | undefined => here.find(({ one }) => situations.fits(one, state))?.snare;
    const goal: Goal = { node, holds: (state) => snareOf(state) !== undefined };
    const rehearsal = new Rehearsal(flow, entry);
    const ways = [
      () => (rehearsal.broke ? undefined : rehearsal.route),
      () => this.#coverage.route({ node }),
      () => search(flow, goal, budget),
    ];
    for (const way of ways) {
      const route = way();
      const arrival = route && follow(flow.program, route);
      const snare = arrival && snareOf(arrival.interpreter.state);
      if (!snare) continue;
      const played = playedOn(flow, arrival.interpreter, LAP * (LAP + nodesOf(snare).length));
      this.traps.push({ nodes: played.slice(played.length >> 1), goal, route });
      for (const inside of played) this.#excused.add(inside);
      return undefined;
    }
    return { nodes: rehearsal.broke ? [rehearsal.broke.node] : [], option: rehearsal.broke?.option };
  }
}

/** The nodes that a trapped reader goes on to play, picking at random. */
function playedOn(flow: Flow, interpreter: Interpreter, steps: number): number[] {
  const { state } = interpreter;
  return Array.from({ length: steps }, () => {
    const node = flow.current(state)!;
    const event = interpreter.step();
    if (event?.type === 'choice') interpreter.pick(event.options[roll(state, 0, event.options.length - 1)]!.id);
    if (event?.type === 'random') interpreter.draw(roll(state, event.low, event.high));
    if (event?.type === 'ask') interpreter.reply('');
    return node;
  });
}

function nodesOf({ situations }: Snare): number[] {
  return [...new Set(situations.map(({ node }) => node))];
}

/** Puts together the snares that share a node: one loop, with other values. */
function grouped(snares: Snare[]): Snare[][] {
  const groups: Snare[][] = [];
  const byNode = new Map<number, Snare[]>();
  for (const snare of snares) {
    const nodes = nodesOf(snare);
    const group = nodes.map((node) => byNode.get(node)).find(Boolean) ?? groups[groups.push([]) - 1]!;
    group.push(snare);
    for (const node of nodes) byNode.set(node, group);
  }
  return groups;
}
