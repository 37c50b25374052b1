import type { Span, ValueType } from './nodes.ts';

export const SEVERITIES = {
  syntax: 'error',
  'unknown-scene': 'error',
  'unknown-character': 'error',
  'unknown-variable': 'error',
  'type-mismatch': 'error',
  'duplicate-name': 'error',
  'duplicate-id': 'error',
  'dead-end': 'error',
  'missing-asset': 'warning',
  'unreachable-scene': 'warning',
  'unused-variable': 'warning',
  'unused-asset': 'warning',
  'project-file': 'warning',
  'translation-file': 'warning',
  'translation-syntax': 'warning',
  'translation-variables': 'warning',
  'translation-markup': 'warning',
} as const;

export type DiagnosticCode = keyof typeof SEVERITIES;

/** A line of a file, from 1. */
export interface Location {
  file: string;
  line: number;
}

export interface Diagnostic extends Location, Span {
  severity: 'error' | 'warning';
  /** A DiagnosticCode, unless it has a source. */
  code: string;
  /** The outside checker that found it. */
  source?: string;
  /** Holds nothing positional, so it stays the same when the problem moves. */
  message: string;
}

export interface SceneOutline {
  name: string;
  line: number;
  /** Its last statement. */
  lastLine: number;
  synopsis: string;
  words: number;
  /** The other scenes that it jumps to or calls. */
  leadsTo: string[];
}

export interface ChapterOutline {
  file: string;
  /** From its `chapter` line, or else the file's stem. */
  title: string;
  words: number;
  scenes: SceneOutline[];
}

export interface Character extends Location {
  name: string;
  shownName: string;
  color?: string;
  /** Its folder of poses. */
  sprites: string;
}

export interface Variable extends Location {
  name: string;
  type?: ValueType;
  /** The starting value as written. */
  value: string;
  persistent: boolean;
}

export interface Cast {
  characters: Character[];
  variables: Variable[];
}

export interface Outline extends Cast {
  words: number;
  chapters: ChapterOutline[];
}

export interface WordsSpoken {
  /** By the speaker's name in the script. */
  speakers: Map<string, number>;
}

export interface TextSearch {
  text: string;
  file?: string;
  matchCase?: boolean;
  limit?: number;
}

export interface TextMatches {
  /** `text` is the whole shown line. */
  matches: (Location & Span & { scene?: string; text: string })[];
  /** How many lines match, those past the limit too. */
  total: number;
}
