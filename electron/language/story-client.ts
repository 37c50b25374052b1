import { Refusal } from '../../shared/refusal.ts';
import type { Story, StoryUpdate } from '../../shared/story/story.ts';
import { withChanges, type Problems } from './problems.ts';
import type { storyQueries } from './story-queries.ts';
import { openInWorker, type Reply } from './story-thread.ts';

type Queries = typeof storyQueries;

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

export function startStory(): StoryClient {
  const story = openInWorker();
  let failure: Error | undefined;
  const waiting = new Set<(error: Error) => void>();
  const stop = (error: Error): void => {
    failure ??= error;
    for (const reject of waiting) reject(failure);
  };

  let problems: Problems = new Map();
  let checked: Promise<Checked> | undefined;
  const check = async (): Promise<Checked> => {
    const { version, changes } = await (ask('problemChanges', []) as ReturnType<Asked<Queries['problemChanges']>>);
    return { version, problems: (problems = withChanges(problems, changes)) };
  };

  const own = {
    problems: (): Promise<Checked> => (checked ??= check()),
    update(update: StoryUpdate): void {
      if (failure) return;
      checked = undefined;
      // A model that missed an update would answer wrongly from then on.
      story.update(update).catch(stop);
    },
    close(): Promise<void> {
      stop(new Refusal('The project was closed.'));
      return story.close();
    },
    // oxlint-disable-next-line unicorn/no-thenable -- keeps `await` from taking the proxy for a promise
    then: undefined,
  };
  const ask = async (query: keyof Queries, rest: unknown[]): Promise<object> => {
    if (failure) throw failure;
    const { promise, resolve, reject } = Promise.withResolvers<Reply>();
    waiting.add(reject);
    story.ask(query, rest).then(resolve, reject);
    const reply = await promise.finally(() => waiting.delete(reject));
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
