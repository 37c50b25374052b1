import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { asGreenroom } from './as-greenroom.ts';
import { asInk } from './as-ink.ts';
import { plot } from './plot.ts';

export interface GeneratedStory {
  /** A Greenroom project: text by path. Asset files are empty. */
  files: Record<string, string>;
  /** The same story in ink, with staging as tags. */
  ink: string;
}

/** A story of about so many words that has no errors or warnings. The same seed gives the same story. */
export function generateStory({ words, seed }: { words: number; seed: number }): GeneratedStory {
  const story = plot(words, seed);
  return { files: asGreenroom(story), ink: asInk(story) };
}

/** Writes the project into `dir`, with the ink beside its manifest as story.ink. */
export function writeStory({ files, ink }: GeneratedStory, dir: string): void {
  for (const [file, text] of Object.entries({ ...files, 'story.ink': ink })) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), text);
  }
}
