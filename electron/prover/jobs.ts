import { getHeapStatistics } from 'node:v8';
import { playtest, type PlaytestOptions } from '../../shared/playtest/playtest.ts';
import { placed } from '../../shared/playtest/report.ts';
import { limitOf } from '../../shared/prover/limit.ts';
import { prove } from '../../shared/prover/prove.ts';
import type { Route } from '../../shared/prover/route.ts';
import { routeTo } from '../../shared/prover/witness/route-to.ts';
import type { LocatedProgram } from './parcel.ts';
import type { Goal } from './queries.ts';
import { healthOf, openingAfter, replayOpening, wayOf } from './ways.ts';

export interface Progress {
  done: number;
  total: number;
}

/** The rest is for the report. */
const FULL_SHARE = 0.75;

type Search = Goal & { seconds: number };

export type Job = (program: LocatedProgram, input: never, onProgress: (progress: Progress) => void) => object;

/** What the prover's worker can do. A job may throw a `Refusal`, and may report progress as often as it likes. */
export const jobs = {
  prove: (program, seconds: number, onProgress) =>
    healthOf(
      program,
      prove(program, { seconds, isFull, onProgress: ({ decided, total }) => onProgress({ done: decided, total }) }),
    ),
  findWay(program, search: Search) {
    const route = routeFor(program, search);
    return { way: route && wayOf(program, route) };
  },
  readersOpening(program, search: Search) {
    const route = routeFor(program, search);
    return { opening: route && openingAfter(program, route) };
  },
  replayOpening,
  playtest: (program, options: Omit<PlaytestOptions, 'onProgress'>, onProgress) =>
    placed(playtest(program, { ...options, onProgress: (done) => onProgress({ done, total: 1 }) }), program.locationOf),
} satisfies Record<string, Job>;

function routeFor(program: LocatedProgram, { spot, condition, seconds }: Search): Route | undefined {
  return routeTo(program, spot, condition, { isOver: limitOf(seconds, isFull) });
}

/** By the pages that are taken, since long texts fill them poorly. Near the limit, little in them is garbage. */
function isFull(): boolean {
  const { total_heap_size: taken, heap_size_limit: limit } = getHeapStatistics();
  return taken > limit * FULL_SHARE;
}
