import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { createBirpc, type BirpcReturn } from 'birpc';
import type { StoryUpdate } from '../../shared/story/story.ts';

export type Reply = { answer: object } | { refusal: string };

/** The worker holds each open story under a number. */
export interface StoryWorker {
  update(story: number, update: StoryUpdate): void;
  ask(story: number, query: string, rest: unknown[]): Reply;
  forget(story: number): void;
}

interface StoryInWorker {
  update(update: StoryUpdate): Promise<void>;
  ask(query: string, rest: unknown[]): Promise<Reply>;
  close(): Promise<void>;
}

/** Nearly all that parsing makes is kept, so V8 would grow this to more than the size of the model, for no gain. */
const YOUNG_HEAP_MB = 24;

// One thread serves the process for life: ending a thread that has run wasm can take the whole process down.
let thread: { worker: Worker; rpc: BirpcReturn<StoryWorker>; open: Set<number> } | undefined;
let lastStory = 0;

export function openInWorker(): StoryInWorker {
  const { worker, rpc, open } = (thread ??= startThread());
  const id = ++lastStory;
  open.add(id);
  worker.ref();
  return {
    update: (update) => rpc.update(id, update),
    ask: (query, rest) => rpc.ask(id, query, rest),
    async close() {
      await rpc.forget(id).catch(() => {});
      if (open.delete(id) && open.size === 0) worker.unref();
    },
  };
}

function startThread(): NonNullable<typeof thread> {
  // The worker is a .ts file beside the source, and a .js file beside the bundle.
  const entry = `./story-worker${extname(import.meta.url)}`;
  const worker = new Worker(new URL(entry, import.meta.url), {
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
  const rpc = createBirpc<StoryWorker>(
    {},
    { post: (data) => worker.postMessage(data), on: (listener) => worker.on('message', listener), timeout: -1 },
  );
  const stop = (cause: unknown): void => {
    if (thread?.worker === worker) thread = undefined;
    rpc.$close(new Error('The story checker stopped. Open the project again.', { cause }));
  };
  worker.on('error', stop).on('exit', stop);
  return { worker, rpc, open: new Set() };
}
