import { setImmediate } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { Refusal } from '../../shared/refusal.ts';
import { Story } from '../../shared/story/story.ts';
import { loadParser } from './load-parser.ts';
import { chapterQueries, storyQueries } from './story-queries.ts';
import type { StoryWorker } from './story-thread.ts';

const SLICE_MS = 10;

interface OpenStory {
  story: Story;
  parsing?: Promise<void>;
}

const parser = await loadParser();
const queries = { ...storyQueries, ...chapterQueries };
const stories = new Map<number, OpenStory>();

function storyAt(id: number): OpenStory {
  if (!stories.has(id)) stories.set(id, { story: new Story(parser) });
  return stories.get(id)!;
}

/** Parses what is left a slice at a time, letting messages in between. */
async function parseInSlices(story: Story): Promise<void> {
  let deadline = performance.now() + SLICE_MS;
  while (story.parseNext()) {
    if (performance.now() < deadline) continue;
    await setImmediate();
    deadline = performance.now() + SLICE_MS;
  }
}

function catchUp(open: OpenStory): Promise<void> {
  return (open.parsing ??= parseInSlices(open.story).finally(() => (open.parsing = undefined)));
}

const handlers: StoryWorker = {
  update(id, update) {
    const open = storyAt(id);
    open.story.update(update);
    void catchUp(open);
  },
  async ask(id, name, rest) {
    const open = storyAt(id);
    if (name in storyQueries) await catchUp(open);
    const query = queries[name as keyof typeof queries] as (story: Story, ...rest: unknown[]) => object;
    try {
      return { answer: { ...query(open.story, ...rest), version: open.story.version } };
    } catch (error) {
      // An error loses its class on the way to another thread.
      if (error instanceof Refusal) return { refusal: error.message };
      throw error;
    }
  },
  forget: (id) => void stories.delete(id),
};

createBirpc(handlers, {
  post: (data) => parentPort!.postMessage(data),
  on: (listener) => parentPort!.on('message', listener),
});
