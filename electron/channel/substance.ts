import type { ParsedLine } from '../../shared/story/nodes.ts';

/** What a line adds to its scene or note. Words start with `>`, so that a line is the same whoever says it. */
export type Substance = string;

export interface Size {
  lines: number;
  /** Of words alone. */
  letters: number;
}

const EXITS = ['jump', 'return', 'end'];
/** A scene that holds only these is empty. */
const HOLLOW = new Set([...EXITS, 'blank', 'comment', 'scene', 'character', 'label', 'wait', 'choice', 'else']);
const FOREIGN_COMMENT = /^\s*(?:#|;|--|\/\*|<!--)/;
const PLACEHOLDER = /^\P{L}*(?:(?:todo|tbd|x+|removed|deleted|placeholder|lorem ipsum.*|\p{L})\P{L}*)?$/iu;

export function isExit({ kind }: ParsedLine): boolean {
  return EXITS.includes(kind);
}

export function substanceOf(line: string, parsed: ParsedLine): Substance | undefined {
  if (HOLLOW.has(parsed.kind) || FOREIGN_COMMENT.test(line)) return undefined;
  if ('prose' in parsed) return wordsOf(line.slice(parsed.prose[0]?.from ?? line.length));
  return parsed.kind === 'broken' ? wordsOf(line) : line.trim();
}

/** A note that keeps only its headings is empty. */
export function substanceOfNote(line: string): Substance | undefined {
  return /^#+ /.test(line) ? undefined : wordsOf(line);
}

function wordsOf(text: string): Substance | undefined {
  return PLACEHOLDER.test(text) ? undefined : `>${text.trim()}`;
}

export function grow(size: Size, line: Substance, count: number): void {
  size.lines += count;
  if (line.startsWith('>')) size.letters += count * (line.length - 1);
}
