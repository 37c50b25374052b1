import type { Cast } from '../../shared/story/answers.ts';
import { ask } from '../bridge.ts';
import { useAnswer } from '../use-answer.ts';

const NOBODY: Cast = { characters: [], variables: [] };

export const askCast = (): Promise<Cast> => ask('cast');

/** The story's characters and variables, kept current. Each caller asks, so call it once for a whole list. */
export function useCast(): Cast {
  return useAnswer(askCast) ?? NOBODY;
}
