// How what a writer types is spelled in a script.

export { UNPICKED } from '../runtime/unpicked.ts';

const MAX_NAME_LENGTH = 60;
// Words that would read as part of a statement or an expression.
const KEYWORDS = new Set('and or not true false if else once at with stop fade persistent color sprites'.split(' '));
// Names become folders, and Windows keeps these for devices.
const DEVICES = new Set(['con', 'prn', 'aux', 'nul']);
const WORD = /[\p{XID_Continue}\u200c\u200d]+/gu;
const BARE_FILE_NAME = /^[\p{XID_Start}_0-9][-.'’+&\p{XID_Continue}\u200c\u200d]*$/u;

/** The name closest to `wish`, in its own letter case. */
export function identifier(wish: string): string {
  const words = wish.normalize().match(WORD) ?? ['unnamed'];
  const name = Array.from(words.join('_')).slice(0, MAX_NAME_LENGTH).join('');
  if (KEYWORDS.has(name) || DEVICES.has(name)) return `${name}_`;
  return /^[\p{XID_Start}_]/u.test(name) ? name : `_${name}`;
}

/** A valid name for a scene, label, character or variable: "Mira’s Old Harbour" is `miras_old_harbour`. */
export function toName(typed: string): string {
  return identifier(typed.toLowerCase().replace(/['’]/g, ''));
}

/** The name of an asset or a pose, in quotes where it needs them. */
export function assetName(name: string): string {
  return BARE_FILE_NAME.test(name) && !KEYWORDS.has(name) ? name : quoted(name);
}

/** A string value. */
export function quoted(text: string): string {
  return `"${escaped(text, /["\\]/g)}"`;
}

/** Words in quotes where braces would be interpolated: a character's shown name, or a question. */
export function quotedProse(text: string): string {
  return `"${escaped(text, /["\\{]/g)}"`;
}

/** Prose that shows exactly `text`. A caret is escaped so that it cannot read as the start of a line id. */
export function escapeProse(text: string): string {
  return escaped(text, /[\\{}[\]^]/g);
}

function escaped(text: string, special: RegExp): string {
  return text.replace(special, '\\$&').replace(/\p{Cc}/gu, ' ');
}
