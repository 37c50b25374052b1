export const MAX_CALL_DEPTH = 1000;
/** Of a variable's text, and of a line with all that is joined to it. */
export const MAX_TEXT_LENGTH = 100_000;
/** How many instructions may run between two things that a reader sees. */
export const MAX_SILENT_STEPS = 1_000_000;
/** How many of those may be sounds, effects, waits and transitions, each of which costs a player real work. */
export const MAX_SILENT_BEATS = 1000;

export const GOES_ROUND = 'The story goes round and round here without showing a line. Give it a way out.';

/** A mistake in the story that shows only in play. The interpreter adds the place. */
export class StoryError extends Error {}

export const TEXT_TOO_LONG = `This text has grown past ${MAX_TEXT_LENGTH} characters. Look for a loop that adds to it.`;

export function checkLength(length: number): void {
  if (length > MAX_TEXT_LENGTH) throw new StoryError(TEXT_TOO_LONG);
}
