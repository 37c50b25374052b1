import { clip } from '../../shared/clip.ts';
import { ROOM } from '../tools/results.ts';

export const MAX_TASKS = 20;
const HEAD_START_MS = 10_000;

export type Answer = { answer: string } | { failed: string };

/**
 * A prompt is cached only once its reply begins, so the first task goes alone and the rest read what it wrote.
 * One that fails does not stop the others.
 */
export async function fanOut(
  tasks: string[],
  run: (task: string, onStart: () => void) => Promise<string>,
): Promise<Answer[]> {
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  const timer = setTimeout(release, HEAD_START_MS);
  const room = ROOM / tasks.length;
  const answers = tasks.map(async (task, at): Promise<Answer> => {
    if (at > 0) await released;
    try {
      return { answer: clip(await run(task, release), room) };
    } catch (error) {
      return { failed: clip((error as Error).message, room) };
    } finally {
      release();
      clearTimeout(timer);
    }
  });
  return Promise.all(answers);
}
