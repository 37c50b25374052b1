import type { Cast, WordsSpoken } from '../../shared/story/answers.ts';
import { ask } from '../bridge.ts';
import { typingLanded } from '../store.ts';
import { useAnswer } from '../use-answer.ts';

const NOBODY: Cast = { characters: [], variables: [] };

export const askCast = (): Promise<Cast> => ask('cast');
export const askWordsSpoken = (): Promise<WordsSpoken> => ask('wordsSpoken');

/** The story's characters and variables, kept current. Each caller asks, so call it once for a whole list. */
export function useCast(): Cast {
  return useAnswer(askCast) ?? NOBODY;
}

/** Makes a change, and resolves once the views have heard of it, so that no field flashes its old value. */
export async function change<Reply>(request: () => Promise<Reply>): Promise<Reply> {
  await typingLanded();
  const reply = await request();
  // The worker answers in order, and the views asked at the commit.
  await askCast();
  return reply;
}
