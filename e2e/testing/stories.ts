import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

const STORIES = process.env.GREENROOM_STORIES ?? resolve(import.meta.dirname, '../../../shared/stories');

/** The folder of a game written by others, or undefined (so that the test skips) where those are absent. */
export function realStory(name: string): string | undefined {
  const path = resolve(STORIES, name);
  if (existsSync(path)) return path;
  if (process.env.CI) throw new Error(`CI needs the real story ${name} in ${STORIES}.`);
  console.warn(`Skipping tests of ${name}: it is not in ${STORIES}.`);
  return undefined;
}
