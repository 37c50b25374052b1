import { setFlagsFromString } from 'node:v8';
import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { Refusal } from '../../shared/refusal.ts';
import { Story } from '../../shared/story/story.ts';
import { loadParser } from './load-parser.ts';
import { storyQueries } from './story-queries.ts';
import type { StoryWorker } from './story-thread.ts';

const parser = await loadParser();
const stories = new Map<number, Story>();

function storyAt(id: number): Story {
  if (!stories.has(id)) stories.set(id, new Story(parser));
  return stories.get(id)!;
}

let isThrifty = false;

/**
 * Every edit leaves a scene's model behind, and V8 would let that pile up to three times what is live. This waits for
 * the first whole check, which makes little waste and is quicker without it.
 */
function collectSooner(): void {
  if (!isThrifty) setFlagsFromString('--heap-growing-percent=50');
  isThrifty = true;
}

// Nothing here waits, so updates and answers keep their order. Parsing is put off until there is a question.
const handlers: StoryWorker = {
  update: (id, update) => storyAt(id).update(update),
  ask(id, name, rest) {
    const story = storyAt(id);
    const query = storyQueries[name as keyof typeof storyQueries] as (story: Story, ...rest: unknown[]) => object;
    try {
      return { answer: { ...query(story, ...rest), version: story.version } };
    } catch (error) {
      // An error loses its class on the way to another thread.
      if (error instanceof Refusal) return { refusal: error.message };
      throw error;
    } finally {
      if (name === 'problemChanges') collectSooner();
    }
  },
  forget: (id) => void stories.delete(id),
};

createBirpc(handlers, {
  post: (data) => parentPort!.postMessage(data),
  on: (listener) => parentPort!.on('message', listener),
});
