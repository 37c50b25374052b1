import { setImmediate } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { Refusal } from '../../shared/refusal.ts';
import { Story } from '../../shared/story/story.ts';
import { loadParser } from './load-parser.ts';
import type { StoryWorker } from './story-client.ts';
import { chapterQueries, storyQueries } from './story-queries.ts';

const SLICE_MS = 10;

const story = new Story(await loadParser());
const queries = { ...storyQueries, ...chapterQueries };
let parsing: Promise<void> | undefined;

/** Parses what is left a slice at a time, letting messages in between. */
async function parseInSlices(): Promise<void> {
  let deadline = performance.now() + SLICE_MS;
  while (story.parseNext()) {
    if (performance.now() < deadline) continue;
    await setImmediate();
    deadline = performance.now() + SLICE_MS;
  }
}

function catchUp(): Promise<void> {
  return (parsing ??= parseInSlices().finally(() => (parsing = undefined)));
}

const handlers: StoryWorker = {
  update(update) {
    story.update(update);
    void catchUp();
  },
  async ask(name, rest) {
    if (name in storyQueries) await catchUp();
    const query = queries[name] as (story: Story, ...rest: unknown[]) => object;
    try {
      return { answer: { ...query(story, ...rest), version: story.version } };
    } catch (error) {
      // An error loses its class on the way to another thread.
      if (error instanceof Refusal) return { refusal: error.message };
      throw error;
    }
  },
};

createBirpc(handlers, {
  post: (data) => parentPort!.postMessage(data),
  on: (listener) => parentPort!.on('message', listener),
});
