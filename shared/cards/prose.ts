import { ChangeSet, Text } from '@codemirror/state';
import type { Parser } from '../story/parser.ts';

/** A line that is typed in place. */
export interface ProseLine {
  kind: 'dialogue' | 'narration' | 'title' | 'continuation' | 'option' | 'comment';
  /** The indentation and what opens the line, such as `  mira (sad):`. */
  head: string;
  /** The rest, as the file has it. */
  source: string;
  /** The rest as the writer sees it, without escapes. */
  words: string;
  speaker?: string;
  pose?: string;
}

const MARKUP =
  /\{[^{}]*\}|\[(?:\/?(?:[biu]|color|ruby|if|sequence|cycle|shuffle)|br|pause|join|else|(?:color=|ruby=|if )[^\]]*)\]/g;
const SPECIAL = /[\\{[]|(?<=(?:^|\s))\^(?=[0-9A-Za-z]{6}\s*$)/g;

export function readProseLine(parser: Parser, line: string): ProseLine | undefined {
  let parsed = parser.parseLine(line);
  if (parsed.kind === 'comment') {
    const [, head = '', source = ''] = /^(.*?\/\/) ?(.*)$/s.exec(line)!;
    return { kind: 'comment', head, source, words: source };
  }
  // An option or a title is broken until it has words, but its card is not.
  if (parsed.kind === 'broken') parsed = parser.parseLine(`${line.trimEnd()} …`);
  if (!('prose' in parsed)) return undefined;
  const head = line.slice(0, parsed.prose[0]?.from).trimEnd();
  const source = line.slice(head.length).replace(/^ /, '');
  const who = parsed.kind === 'dialogue' && { speaker: parsed.speaker.text, pose: parsed.pose?.text };
  return { kind: parsed.kind, head, source, words: source.replace(/\\(.)/gs, '$1'), ...who };
}

/** The one stretch in which two strings differ. It never parts a surrogate pair. */
export function difference(before: string, after: string): { from: number; to: number; insert: string } {
  const most = Math.min(before.length, after.length);
  const isSecondHalf = (at: number): boolean => /[\udc00-\udfff]/.test(before.charAt(at));
  let [from, kept] = [0, 0];
  while (from < most && before[from] === after[from]) from++;
  if (isSecondHalf(from)) from--;
  while (kept < most - from && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  if (isSecondHalf(before.length - kept)) kept--;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

/** What was typed over `base`, on top of what someone else has made of it meanwhile. */
export function merged(base: string, typed: string, theirs: string): string {
  const from = (words: string): ChangeSet => ChangeSet.of(difference(base, words), base.length);
  return from(typed)
    .map(from(theirs))
    .apply(Text.of([theirs]))
    .toString();
}

/** The line with other words. Whole markup works, a stray sign is escaped, and what was escaped on purpose stays so. */
export function withWords(parser: Parser, { kind, head, source, words: before }: ProseLine, words: string): string {
  if (kind === 'comment') return `${head} ${words}`;
  const { from, to, insert } = difference(before, words);
  const needed = strays(parser, head, before, []);
  const deliberate = [...source.matchAll(/\\./gs)]
    .map(({ index }, earlier) => index - earlier)
    .filter((at) => !needed.has(at) && (at < from || at >= to))
    .map((at) => (at < from ? at : at + insert.length - (to - from)));
  return `${head} ${escape(words, strays(parser, head, words, deliberate))}`;
}

/** A new line of prose. */
export function proseLine(parser: Parser, head: string, words: string): string {
  return `${head} ${head.trim() === '//' ? words : escape(words, strays(parser, head, words, []))}`;
}

const escape = (words: string, places: Set<number>): string =>
  words.replace(/[^]/g, (sign, at: number) => (places.has(at) ? `\\${sign}` : sign));

/** The places that need a backslash, with as much markup left working as the grammar accepts. */
function strays(parser: Parser, head: string, words: string, deliberate: number[]): Set<number> {
  const signs = [...words.matchAll(SPECIAL)].map(({ index }) => index);
  const markup = [...words.matchAll(MARKUP)].filter(
    ([piece]) => piece.startsWith('[') || parser.parseLine(`> ${piece}`).kind !== 'broken',
  );
  for (const working of [markup, markup.filter(([piece]) => /^\{|^\[(?:br|pause)\]/.test(piece))]) {
    const loose = signs.filter(
      (at) => !working.some(({ 0: piece, index }) => at >= index && at < index + piece.length),
    );
    const places = new Set([...deliberate, ...loose]);
    const parsed = parser.parseLine(`${head} ${escape(words, places)}`);
    if ('prose' in parsed && readProseLine(parser, `${head} ${escape(words, places)}`)?.head === head) return places;
  }
  return new Set([...deliberate, ...signs]);
}

/** Puts a style on a stretch of words, or takes it off. Gives the stretch's new place too. */
export function toggleStyle(words: string, from: number, to: number, tag: string): [string, number, number] {
  const [open, close] = [`[${tag}]`, `[/${tag}]`];
  const [before, inside, after] = [words.slice(0, from), words.slice(from, to), words.slice(to)];
  if (before.endsWith(open) && after.startsWith(close)) {
    return [before.slice(0, -open.length) + inside + after.slice(close.length), from - open.length, to - open.length];
  }
  if (!inside && after.startsWith(close)) return [words, to + close.length, to + close.length];
  return [before + open + inside + close + after, from + open.length, to + open.length];
}
