/** Stands for a name that the writer has yet to pick, so that a new line parses. */
export const UNPICKED = '_';

/** What to say where a name stands for nothing because it has yet to be picked. */
export function notChosen(noun: string, name: string): string | undefined {
  return name === UNPICKED ? `The ${noun} has not been chosen yet. Choose it, or remove the line.` : undefined;
}
