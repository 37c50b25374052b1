import type { Text } from '@codemirror/state';

/** The offset of a line (from 1) and column, or the nearest one that the text has. The default is past the indentation. */
export function positionOf(doc: Text, lineNumber: number, column?: number): number {
  const line = doc.line(Math.min(Math.max(lineNumber, 1), doc.lines));
  return Math.min(line.from + (column ?? indentationOf(line.text).length), line.to);
}

export function indentationOf(line: string): string {
  return /^[ \t]*/.exec(line)![0];
}
