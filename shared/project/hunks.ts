/** A run of lines replaced by another. A list of hunks is sorted, and no two overlap. */
export interface Hunk {
  /** Where the run starts in the text before the change, from 0. */
  line: number;
  removed: readonly string[];
  added: readonly string[];
}

/** Lines with their line ends, so that joining them gives the text back. The last has none, and may be empty. */
export function splitLines(text: string): string[] {
  const lines = text.match(/[^\r\n]*(?:\r\n?|\n|$)/g)!;
  // After a last line that has no line end, the pattern matches once more.
  if (/[^\r\n]/.test(text.at(-1) ?? '')) lines.pop();
  return lines;
}

export function applyHunks(lines: readonly string[], hunks: readonly Hunk[]): string[] {
  // A copy in one piece is many times faster than one made line by line, which tells in a long chapter.
  if (hunks.every(({ removed, added }) => removed.length === added.length)) {
    const result = lines.slice();
    for (const { line, added } of hunks) added.forEach((text, at) => (result[line + at] = text));
    return result;
  }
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

/** The hunks that lead back from the text after to the text before. */
export function invertHunks(hunks: readonly Hunk[]): Hunk[] {
  let growth = 0;
  return hunks.map(({ line, removed, added }) => {
    const inverse = { line: line + growth, removed: added, added: removed };
    growth += added.length - removed.length;
    return inverse;
  });
}

/**
 * Moves `mine` past `theirs`, both made against the same text, so that it applies after them. Where the two touch the
 * same line nothing is guessed: `overlap` is that line in their result, from 0.
 */
export function shiftHunks(mine: readonly Hunk[], theirs: readonly Hunk[]): Hunk[] | { overlap: number } {
  const shifted: Hunk[] = [];
  let growth = 0;
  let next = 0;
  for (const hunk of mine) {
    let other = theirs[next];
    while (other && endOf(other) <= hunk.line) {
      growth += other.added.length - other.removed.length;
      other = theirs[++next];
    }
    if (other && other.line < endOf(hunk)) return { overlap: other.line + growth };
    shifted.push({ ...hunk, line: hunk.line + growth });
  }
  return shifted;
}

function endOf({ line, removed }: Hunk): number {
  return line + removed.length;
}
