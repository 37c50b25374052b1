import { parentPort } from 'node:worker_threads';
import { Refusal } from '../../shared/refusal.ts';
import { type Job, jobs, type Progress } from './jobs.ts';
import { type LocatedProgram, type Parcel, unpack } from './parcel.ts';

export interface Order {
  parcel: Parcel;
  job: keyof typeof jobs;
  input: unknown;
}

export type Word = { progress: Progress } | { result: object } | { refusal: string };

const PROGRESS_MS = 100;

let last: { stamp: string; program: LocatedProgram } | undefined;
let toldAt = 0;

function tell(word: Word): void {
  parentPort!.postMessage(word, []);
}

function onProgress(progress: Progress): void {
  if (performance.now() - toldAt < PROGRESS_MS) return;
  toldAt = performance.now();
  tell({ progress });
}

parentPort!.on('message', ({ parcel, job, input }: Order) => {
  if (last?.stamp !== parcel.stamp) last = { stamp: parcel.stamp, program: unpack(parcel) };
  toldAt = -Infinity;
  try {
    tell({ result: (jobs[job] as Job)(last.program, input as never, onProgress) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell({ refusal: error.message });
  }
});
