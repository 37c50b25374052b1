import type { Text } from '@codemirror/state';
import { OPENERS } from '../story/kinds.ts';
import { indentOf } from '../story/lines.ts';
import type { Parser } from '../story/parser.ts';

/** A chapter's shown text, and the means to read its lines. */
export interface Sheet {
  text: Text;
  parser: Parser;
}

/** Lines from 1, both included. */
export interface Lines {
  first: number;
  last: number;
}

export const BRANCHES = new Set(['elif', 'else']);

/** A half-written line counts as what it is becoming. Past either end there is nothing. */
export function kindAt({ text, parser }: Sheet, line: number | undefined): string {
  if (!line || line > text.lines) return 'blank';
  const parsed = parser.parseLine(text.line(line).text);
  return (parsed.kind === 'broken' && parsed.intent) || parsed.kind;
}

export const indentAt = ({ text }: Sheet, line: number): string => indentOf(text.line(line).text);

/** The nearest card above or below a line. Blank lines are no cards. */
export function neighbour({ text }: Sheet, line: number, way: 1 | -1): number | undefined {
  for (let at = line + way; at >= 1 && at <= text.lines; at += way) if (text.line(at).text.trim()) return at;
  return undefined;
}

const isComment = (line: string): boolean => line.trimStart().startsWith('//');

/** The line whose block holds this one. */
export function parentOf(sheet: Sheet, line: number): number | undefined {
  const depth = indentAt(sheet, line).length;
  for (let at = depth && neighbour(sheet, line, -1); at; at = neighbour(sheet, at, -1)) {
    const { text } = sheet.text.line(at);
    if (indentOf(text).length < depth && !isComment(text)) return at;
  }
  return undefined;
}

/** The last line nested under this one, or else itself. */
export function blockEnd(sheet: Sheet, line: number): number {
  if (!OPENERS.has(kindAt(sheet, line))) return line;
  const depth = indentAt(sheet, line).length;
  let [at, last] = [line, line];
  for (const text of sheet.text.iterLines(line + 1)) {
    at++;
    if (!text.trim()) continue;
    if (indentOf(text).length > depth) last = at;
    else if (!isComment(text)) break;
  }
  return last;
}

/** The last line of a card with all that goes with it: its block, and the other branches of an `if`. */
export function cardEnd(sheet: Sheet, line: number): number {
  let last = blockEnd(sheet, line);
  if (!kindAt(sheet, line).endsWith('if')) return last;
  for (let next = neighbour(sheet, last, 1); next; next = neighbour(sheet, next, 1)) {
    const kind = kindAt(sheet, next);
    if (kind === 'comment') continue;
    if (!BRANCHES.has(kind) || indentAt(sheet, next) !== indentAt(sheet, line)) break;
    next = last = blockEnd(sheet, next);
  }
  return last;
}

/** The whole cards between two lines, a scene's synopsis included. */
export function cardsBetween(sheet: Sheet, one: number, other = one): Lines {
  let [first, last] = [Math.min(one, other), Math.max(one, other)];
  for (let line = first; line <= last; line++) last = Math.max(last, (line = cardEnd(sheet, line)));
  if (kindAt(sheet, first) === 'scene')
    while (kindAt(sheet, first - 1) === 'comment' && !indentAt(sheet, first - 1)) first--;
  return { first, last };
}

/** The chapter's own step of indentation. */
export function stepOf(text: Text): string {
  for (const line of text.iterLines()) {
    const step = /^(?: +|\t)(?=\S)/.exec(line);
    if (step) return step[0];
  }
  return '  ';
}

/** The indentation of what stands, or would stand, directly under a line. */
export function indentUnder(sheet: Sheet, line: number): string {
  const own = indentAt(sheet, line);
  let child = neighbour(sheet, line, 1);
  while (kindAt(sheet, child) === 'comment') child = neighbour(sheet, child!, 1);
  return child && indentAt(sheet, child).length > own.length ? indentAt(sheet, child) : own + stepOf(sheet.text);
}

export const linesOf = ({ text }: Sheet, { first, last }: Lines): string[] => [...text.iterLines(first, last + 1)];
