import { on } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Refusal } from '../../shared/refusal.ts';
import type { StoryClient } from '../language/story-client.ts';
import type { jobs, Progress } from './jobs.ts';
import type { Order, Word } from './prover-worker.ts';

type Jobs = typeof jobs;

export interface Supervision {
  /** Ends the job at once, which then rejects. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const MAX_JOBS = 4;
/** From 2 GB up, V8 lets garbage grow to three times what is in use. */
const MAX_HEAP_MB = 1536;
const IDLE_MS = 60_000;

let running = 0;
/** Kept for a while with its story unpacked, since one job often follows another. */
let idle: { worker: Worker; timer: NodeJS.Timeout } | undefined;

/** Runs a job on the story as it is now, in a thread of its own. `version` is that of the story which it saw. */
export async function runJob<Name extends keyof Jobs>(
  story: Pick<StoryClient, 'parcel'>,
  job: Name,
  input: Parameters<Jobs[Name]>[1],
  supervision: Supervision = {},
): Promise<ReturnType<Jobs[Name]> & { version: number }> {
  for (;;) {
    const { parcel, version } = await story.parcel();
    supervision.signal?.throwIfAborted();
    if (parcel)
      return { ...((await carryOut({ parcel, job, input }, supervision)) as ReturnType<Jobs[Name]>), version };
  }
}

async function carryOut(order: Order, { signal, onProgress }: Supervision): Promise<object> {
  if (running >= MAX_JOBS) throw new Refusal(`${MAX_JOBS} searches are under way. Try again when one has finished.`);
  const worker = takeWorker();
  let isFinished = false;
  running++;
  try {
    worker.postMessage(order, []);
    for await (const [word] of on(worker, 'message', { signal, close: ['exit'] }) as AsyncIterable<[Word]>) {
      if ('progress' in word) {
        onProgress?.(word.progress);
        continue;
      }
      isFinished = true;
      if ('refusal' in word) throw new Refusal(word.refusal);
      return word.result;
    }
    throw new Error('The prover stopped. Try again.');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw new Refusal(`This takes over ${MAX_HEAP_MB} MB of memory, so it was stopped. Try a part of the story.`);
  } finally {
    running--;
    if (isFinished && !idle) rest(worker);
    else void worker.terminate();
  }
}

function takeWorker(): Worker {
  // The worker is a .ts file beside the source, and a .js file beside the bundle.
  const entry = `./prover-worker${extname(import.meta.url)}`;
  const worker =
    idle?.worker ??
    new Worker(new URL(entry, import.meta.url), { resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB } });
  clearTimeout(idle?.timer);
  idle = undefined;
  worker.ref();
  return worker;
}

function rest(worker: Worker): void {
  const timer = setTimeout(() => void takeWorker().terminate(), IDLE_MS).unref();
  worker.unref();
  idle = { worker, timer };
}
