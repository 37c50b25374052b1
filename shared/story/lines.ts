import { nearest } from './near-name.ts';

export const MAX_LINE_LENGTH = 20_000;

// A character may be called `scene`, so a line that goes on like dialogue opens none.
const WORD_AT_MARGIN = /^\uFEFF?([A-Za-z]{3,7})(?![\p{ID_Continue}\u200c\u200d])(?![ \t]*(?:\([^()]*\)[ \t]*)?:)/u;

/** A stored line without its line end and BOM. */
export function bareLine(line: string): string {
  let end = line.length;
  while (line[end - 1] === '\n' || line[end - 1] === '\r') end--;
  return line.slice(line[0] === '\uFEFF' ? 1 : 0, end);
}

/** True even of a half-typed or misspelt `scene` line, so that the boundary between two scenes holds meanwhile. */
export function opensScene(line: string): boolean {
  const word = line[0] === ' ' ? undefined : WORD_AT_MARGIN.exec(line)?.[1];
  return word !== undefined && (word === 'scene' || nearest(word, ['scene']) !== undefined);
}

/** Where a file's sections start: at its top, and at every scene. */
export function sectionStarts(lines: readonly string[]): number[] {
  const starts = [0];
  for (let index = 1; index < lines.length; index++) if (opensScene(lines[index]!)) starts.push(index);
  return starts;
}

export function indentOf(line: string): string {
  return line.slice(line[0] === '\uFEFF' ? 1 : 0, line.length - line.trimStart().length);
}
