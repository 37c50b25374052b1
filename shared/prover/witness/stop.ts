import type { Fault } from '../../runtime/events.ts';
import type { Frame } from '../../runtime/state.ts';
import type { Route } from '../route.ts';
import type { Goal } from './goal.ts';
import type { Change } from './journal.ts';
import { NO_WAY, routeAlong, type Way } from './way.ts';

/** An option's id, a typed answer or a draw. Undefined goes on from a pause. */
export type Move = string | number | undefined;

export type Halt =
  | { type: 'choice'; options: string[] }
  | { type: 'random'; low: number; high: number; /** What seed 0 gives. */ rolled: number }
  | { type: 'ask' | 'end' | 'pause' }
  /** A persistent variable has just been written, so it may pay to play again from here. */
  | { type: 'kept' }
  | Fault;

/** Where a reader halts. Stops form a tree, in which routes share their beginnings. */
export interface Stop {
  /** Absent at the start of a playthrough. */
  parent: Stop | undefined;
  /** At the start of a playthrough, where the one before it was left. */
  earlier: Stop | undefined;
  /** Counts the playthroughs that the reader has begun. */
  playthrough: number;
  depth: number;
  /** What was done at the parent, and what came of it. */
  move: Move;
  changes: Change[];
  halt: Halt;
  node: number;
  /** The steps of this playthrough before `node`. */
  steps: number;
  /** The steps up to the last pick or answer. */
  answered: number;
  frames: Frame[];
  draws: readonly number[];
  seed: number;
  /** Worked out when it is first asked for. */
  way: Way | undefined;
}

/** The stops of one playthrough, from its start. */
export function trailTo(stop: Stop): Stop[] {
  const trail = [stop];
  for (let above = stop.parent; above; above = above.parent) trail.push(above);
  return trail.reverse();
}

/** The trail of each playthrough. */
export function trailsTo(stop: Stop): Stop[][] {
  const trails = [trailTo(stop)];
  for (let earlier; (earlier = trails.at(-1)![0]!.earlier);) trails.push(trailTo(earlier));
  return trails.reverse();
}

export function routeOf(stop: Stop): Route {
  return routeAlong(wayTo(stop), stop.steps);
}

/** It outlives the stops that it passes, at a tenth of their size. */
export function wayTo(stop: Stop): Way {
  const unknown: Stop[] = [];
  let known: Stop | undefined = stop;
  for (; known && !known.way; known = known.parent ?? known.earlier) unknown.push(known);
  let way = known?.way ?? NO_WAY;
  for (const next of unknown.reverse()) {
    const { parent, earlier, move } = next;
    const halt = parent?.halt;
    if (earlier) way = { before: way, kind: 'steps', value: earlier.steps };
    else if (halt?.type === 'choice')
      way = { before: way, kind: 'choices', value: halt.options.indexOf(String(move)) + 1 };
    else if (halt?.type === 'ask') way = { before: way, kind: 'answers', value: String(move) };
    else if (halt?.type === 'random') way = { before: way, kind: 'draws', value: Number(move) };
    next.way = way;
  }
  return way;
}

/** What the last move costs a writer who wants to follow it. Picks are cheap, since `play --choices` replays them. */
export function costOf({ parent, earlier, move }: Stop): number {
  if (!parent) return earlier ? 40 : 0;
  const { halt } = parent;
  if (halt.type === 'random') return move === halt.rolled ? 0.01 : 6;
  if (halt.type === 'pause' || halt.type === 'kept') return 0.9;
  return halt.type === 'choice' ? 1 : move ? 8 : 0.01;
}

export function shows({ node, halt }: Stop, goal: Goal): boolean {
  if (node !== goal.node) return false;
  if (goal.option !== undefined) return halt.type === 'choice' && halt.options.includes(goal.option);
  return halt.type === goal.outcome && (halt.type !== 'fault' || halt.line === (goal.line ?? halt.line));
}
