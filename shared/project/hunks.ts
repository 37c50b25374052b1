/** A run of lines replaced by another. A list of hunks is sorted, and no two overlap. */
export interface Hunk {
  /** Where the run starts in the text before the change, from 0. */
  line: number;
  removed: readonly string[];
  added: readonly string[];
}

/** Lines with their line ends, so that joining them gives the text back. The last has none, and may be empty. */
export function splitLines(text: string): string[] {
  const lines = text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+$/g) ?? [];
  if (text === '' || /[\r\n]/.test(text.at(-1)!)) lines.push('');
  return lines;
}

export function applyHunks(lines: readonly string[], hunks: readonly Hunk[]): string[] {
  const result: string[] = [];
  let next = 0;
  for (const { line, removed, added } of hunks) {
    while (next < line) result.push(lines[next++]!);
    for (const text of added) result.push(text);
    next += removed.length;
  }
  while (next < lines.length) result.push(lines[next++]!);
  return result;
}
