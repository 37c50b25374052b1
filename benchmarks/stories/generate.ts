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

export interface StoryOptions {
  words: number;
  seed: number;
  /** Scenes get backgrounds of their own until there are so many assets. */
  assets?: number;
  /** The first chapter takes in those after it until it has so many lines. */
  firstChapterLines?: number;
}

/** A story of about so many words that has no errors or warnings. The same seed gives the same story. */
export function generateStory({ words, seed, assets, firstChapterLines = 0 }: StoryOptions): GeneratedStory {
  const story = plot(words, seed, assets);
  const files = asGreenroom(story);
  const [first, ...later] = Object.keys(files).filter((file) => file.endsWith('-part.story'));
  for (const file of later) {
    if (files[first!]!.split('\n').length > firstChapterLines) break;
    files[first!] += files[file]!.replace(/^chapter .*\n/, '');
    delete files[file];
  }
  return { files, ink: asInk(story) };
}

/** Writes the project into `dir`, with the ink beside its manifest as story.ink. */
export function writeStory({ files, ink }: GeneratedStory, dir: string): void {
  writeFiles({ ...files, 'story.ink': ink }, dir);
}

export function writeFiles(files: Record<string, string>, dir: string): void {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), text);
  }
}
