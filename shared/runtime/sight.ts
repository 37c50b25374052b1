import type { Beat } from './playthrough.ts';
import type { Sprite, Stage } from './stage.ts';

/** A still for the player to draw and inspect. It travels as JSON, so its maps are lists of entries. */
export interface Subject {
  stage: Omit<Stage, 'sprites'> & { sprites: [name: string, Sprite][] };
  beat?: Beat;
  language: string;
  addresses: [key: string, address: string][];
}

/** Words that a reader cannot see whole. */
export interface Overflow {
  what: 'line' | 'name' | 'title' | 'question' | `option ${number}`;
  text: string;
  /** How far it reaches past its box. */
  pixels: number;
  /** Of its rows of text, those that are cut or hidden. A name has one row, and is cut at its end. */
  hiddenRows?: number;
}

export interface Inspection {
  overflows: Overflow[];
  /** Such as "Missing background: pier". */
  assetProblems: string[];
}
