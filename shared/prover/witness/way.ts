import type { Playing, Route } from '../route.ts';

/** A route as a chain from its last move back, so that routes share their beginnings. `steps` ends a playthrough. */
export type Way =
  | { before: Way; kind: 'choices' | 'draws' | 'steps'; value: number }
  | { before: Way; kind: 'answers'; value: string }
  | { before?: undefined };

export const NO_WAY: Way = {};

/** `steps` are those of the last playthrough. */
export function routeAlong(way: Way, steps: number): Route {
  const moves = [];
  for (let move = way; move.before; move = move.before) moves.push(move);
  const earlier: Playing[] = [];
  let playing: Playing = { choices: [], answers: [], draws: [], steps };
  for (const { kind, value } of moves.reverse()) {
    if (kind === 'answers') playing.answers.push(value);
    else if (kind !== 'steps') playing[kind].push(value);
    else {
      earlier.push({ ...playing, steps: value });
      playing = { choices: [], answers: [], draws: [], steps };
    }
  }
  return earlier.length > 0 ? { ...playing, earlier } : playing;
}
