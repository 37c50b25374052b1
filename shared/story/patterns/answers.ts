import type { TextEdit } from '../../project/text-edit.ts';
import type { Location } from '../answers.ts';

export const MAX_PATTERN_LENGTH = 2000;

export interface PatternMatch extends Location {
  /** From 0. */
  column: number;
  text: string;
  /** By the metavariable's name, without its dollar signs. */
  captures: Record<string, string>;
}

export interface PatternMatches {
  matches: PatternMatch[];
  /** Those past the limit too. */
  total: number;
}

export interface PatternRewrite {
  sites: number;
  /** Whole shown lines, in reading order. One change may hold several sites. */
  changes: { edit: TextEdit; removed: string[]; added: string[] }[];
}
