// A published game is an index, and parts that are loaded as they are needed. All of it is plain JSON.
import type { CompiledScene, Header, Prose } from './program.ts';

export interface Game {
  /** Names its storage, and stays the same from one edition to the next. */
  id: string;
  title: string;
  /** The story's own language first. */
  languages: string[];
  header: Header;
  /** The scenes of each chapter. */
  chapters: string[][];
  /** The address of each asset that the story uses, by `assetKey`. */
  assets: Record<string, string>;
  /** Every ending, for the list of those found. `key` is its name, or else its scene's. */
  endings: { key: string; title?: string }[];
  /** The background and the music of the title screen. */
  cover: { background?: string; music?: string };
}

/** What one language changes. What it leaves out shows in the story's own. */
export interface Wording {
  /** By the id of a line, an option, an `ask` or a character. */
  lines: Record<string, Prose>;
  /** The player's own words, the game's title and its endings' titles, by their English or original text. */
  words: Record<string, string>;
  /** The address of each line's recording, by its id. */
  voices: Record<string, string>;
}

/** Where ids stand in this edition. Only saves need it. */
export interface Places {
  /** The id of each scene and label, by `placeName`. */
  ids: Record<string, string>;
  /** The ids of each scene's lines, options, calls and questions, in order and run together. */
  lines: Record<string, string>;
}

export interface GameParts {
  [chapter: `chapter-${number}`]: CompiledScene[];
  /** `LANGUAGE-N` for a chapter, and `LANGUAGE-common` for the cast and the words. Every language has them all. */
  [wording: `wording-${string}`]: Wording;
  places: Places;
}

export type LoadPart = <Name extends keyof GameParts>(name: Name) => Promise<GameParts[Name]>;
