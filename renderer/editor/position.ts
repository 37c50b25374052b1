import type { Text } from '@codemirror/state';

/** The offset of a line (from 1) and column, or the nearest one that the text has. The default is the line's end. */
export function positionOf(doc: Text, lineNumber: number, column = Infinity): number {
  const line = doc.line(Math.min(Math.max(lineNumber, 1), doc.lines));
  return Math.min(line.from + column, line.to);
}
