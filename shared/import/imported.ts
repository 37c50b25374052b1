/** A game in another format. Paths are relative to its folder, with forward slashes. */
export interface Source {
  files: string[];
  /** The one script that was asked for, if the whole folder was not. */
  entry?: string;
  /** Without a BOM. */
  read(file: string): string;
}

/** Something that does not play as it did. `file` and `line` are in the source. */
export interface Skipped {
  file: string;
  line: number;
  reason: string;
}

export interface Report {
  /** How many statements came over. */
  statements: number;
  skipped: Skipped[];
  /** What was left out that is no part of the script, such as the engine's own files. */
  notes: string[];
}

/** A line in another language. Both texts are story prose, and `file` and `line` are in the source. */
export interface Translation {
  file: string;
  line: number;
  /** Where the original is, if the source tells. */
  scene?: string;
  original: string;
  text: string;
}

export interface Imported extends Report {
  title?: string;
  start: string;
  /** Text by project path, without line ids. */
  chapters: Map<string, string>;
  /** The source's file by project path. */
  assets: Map<string, string>;
  /** By language tag. */
  translations: Map<string, Translation[]>;
}
