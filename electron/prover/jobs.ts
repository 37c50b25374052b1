import { prove } from '../../shared/prover/prove.ts';
import type { LocatedProgram } from './parcel.ts';

export interface Progress {
  done: number;
  total: number;
}

export type Job = (program: LocatedProgram, input: never, onProgress: (progress: Progress) => void) => object;

/** What the prover's worker can do. A job may throw a `Refusal`, and may report progress as often as it likes. */
export const jobs = {
  prove: (program, seconds: number, onProgress) =>
    prove(program, { seconds, onProgress: ({ decided, total }) => onProgress({ done: decided, total }) }),
} satisfies Record<string, Job>;
