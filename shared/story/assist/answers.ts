import type { Edit } from '../../project/change.ts';
import type { TextEdit } from '../../project/text-edit.ts';
import type { Diagnostic, Location } from '../answers.ts';
import type { Span } from '../nodes.ts';
import type { Token } from '../parser.ts';
import type { Target } from '../references.ts';

/** A place between two characters: a line from 1, and a column from 0. */
export interface Cursor extends Location {
  column: number;
}

export interface Completion {
  /** What is inserted. */
  label: string;
  kind: Target['kind'] | 'keyword' | 'function' | 'constant' | 'markup';
  detail?: string;
  /** Inserted too, after the label: the `: ` of a speaker. */
  suffix?: string;
  /** The picture or audio file that it stands for. */
  asset?: string;
}

/** The best first. An item replaces the span, which is what has been typed of it. */
export interface Completions extends Span {
  items: Completion[];
  /** More would match, so ask again after the next keystroke. */
  isCapped: boolean;
}

/** A name where it is written. */
export interface NameAt extends Location, Span {
  target: Target;
}

/** All plain text. */
export interface Hover extends Span {
  /** What it is, as a line of script where it has one. */
  heading: string;
  details: string[];
  /** The picture or audio file that it stands for. */
  asset?: string;
}

/** Where a name is declared. For an asset that is the top of its file. */
export interface Definition extends Location, Span {}

/** Its span is that of its name. */
export interface StorySymbol extends Location, Span {
  name: string;
  kind: 'scene' | 'label' | 'character' | 'variable';
  lastLine: number;
  /** Of a label. */
  scene?: string;
}

/** Lines from 1. The first stays in view. */
export interface Fold {
  line: number;
  lastLine: number;
}

export interface LineToken extends Token {
  line: number;
}

/** Commit `editsOf(replacements)` and `patches` together. Only a fix of an id, which is not shown, has patches. */
export interface Fix {
  title: string;
  diagnostic: Diagnostic;
  replacements: TextEdit[];
  patches: Edit[];
}
