import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { Refusal } from '../../shared/refusal.ts';
import type { Story, StoryUpdate } from '../../shared/story/story.ts';
import { withChanges, type Problems } from './problems.ts';
import type { chapterQueries, storyQueries } from './story-queries.ts';

type Queries = typeof storyQueries & typeof chapterQueries;

type Asked<Query> = Query extends (story: Story, ...rest: infer Rest) => infer Answer
  ? (...rest: Rest) => Promise<Answer & { version: number }>
  : never;

export interface Checked {
  version: number;
  problems: Problems;
}

/** An answer covers every update sent before its question. */
export type StoryClient = { [Name in Exclude<keyof Queries, 'problemChanges'>]: Asked<Queries[Name]> } & {
  /** Costs only what has changed, and nothing when asked again. */
  problems(): Promise<Checked>;
  update(update: StoryUpdate): void;
  close(): Promise<void>;
};

export type Reply = { answer: object } | { refusal: string };

export interface StoryWorker {
  update(update: StoryUpdate): void;
  ask(query: keyof Queries, rest: unknown[]): Promise<Reply>;
}

export function startStory(): StoryClient {
  // The worker is a .ts file beside the source, and a .js file beside the bundle.
  const entry = `./story-worker${extname(import.meta.url)}`;
  const worker = new Worker(new URL(entry, import.meta.url));
  const rpc = createBirpc<StoryWorker>(
    {},
    { post: (data) => worker.postMessage(data), on: (listener) => worker.on('message', listener), timeout: -1 },
  );
  let failure: Error | undefined;
  const stop = (error: Error): void => rpc.$close((failure ??= error));
  worker.on('error', (cause) => stop(new Error('The story checker stopped. Open the project again.', { cause })));
  worker.on('exit', () => stop(new Error('The story checker stopped. Open the project again.')));
  const loaded = rpc.update({}).catch(stop);

  let problems: Problems = new Map();
  let checked: Promise<Checked> | undefined;
  const check = async (): Promise<Checked> => {
    const { version, changes } = await (ask('problemChanges', []) as ReturnType<Asked<Queries['problemChanges']>>);
    return { version, problems: (problems = withChanges(problems, changes)) };
  };

  const own = {
    problems: (): Promise<Checked> => (checked ??= check()),
    update(update: StoryUpdate): void {
      checked = undefined;
      // A model that missed an update would answer wrongly from then on.
      rpc.update(update).catch(stop);
    },
    close: async (): Promise<void> => {
      // Terminating a worker that is still loading its modules can abort the whole process.
      await loaded;
      stop(new Refusal('The project was closed.'));
      await worker.terminate();
    },
    // oxlint-disable-next-line unicorn/no-thenable -- keeps `await` from taking the proxy for a promise
    then: undefined,
  };
  const ask = async (query: keyof Queries, rest: unknown[]): Promise<object> => {
    if (failure) throw failure;
    const reply = await rpc.ask(query, rest);
    if ('refusal' in reply) throw new Refusal(reply.refusal);
    return reply.answer;
  };
  return new Proxy(own, {
    get: (target, name) =>
      name in target || typeof name === 'symbol'
        ? Reflect.get(target, name)
        : (...rest: unknown[]) => ask(name as keyof Queries, rest),
  }) as unknown as StoryClient;
}
