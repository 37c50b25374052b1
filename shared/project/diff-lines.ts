import diffSequence from '@jest/diff-sequences';
import { applyHunks, shiftHunks, type Hunk } from './hunks.ts';

/** The fewest hunks that turn `before` into `after`, with their lines counted from `firstLine`. */
export function diffLines(before: readonly string[], after: readonly string[], firstLine = 0): Hunk[] {
  let [start, beforeEnd, afterEnd] = [0, before.length, after.length];
  while (start < beforeEnd && start < afterEnd && before[start] === after[start]) start++;
  while (start < beforeEnd && start < afterEnd && before[beforeEnd - 1] === after[afterEnd - 1]) {
    beforeEnd--;
    afterEnd--;
  }

  const [oldLines, newLines] = [before.slice(start, beforeEnd), after.slice(start, afterEnd)];
  if (oldLines.length + newLines.length === 0) return [];
  // Most changes add lines, remove lines or reword one, which leaves nothing to search for.
  if (oldLines.length * newLines.length <= 1) return [{ line: firstLine + start, removed: oldLines, added: newLines }];

  const hunks: Hunk[] = [];
  let [nextBefore, nextAfter] = [start, start];
  const changedUpTo = (beforeIndex: number, afterIndex: number): void => {
    const [removed, added] = [before.slice(nextBefore, beforeIndex), after.slice(nextAfter, afterIndex)];
    if (removed.length + added.length > 0) hunks.push({ line: firstLine + nextBefore, removed, added });
    [nextBefore, nextAfter] = [beforeIndex + 1, afterIndex + 1];
  };

  // The search is quadratic in the lines that differ, so it is spared those that can match nothing.
  const [olds, news] = [indexesIn(oldLines, newLines), indexesIn(newLines, oldLines)];
  diffSequence(
    olds.length,
    news.length,
    (a, b) => oldLines[olds[a]!] === newLines[news[b]!],
    (count, a, b) => {
      for (let i = 0; i < count; i++) changedUpTo(start + olds[a + i]!, start + news[b + i]!);
    },
  );
  changedUpTo(beforeEnd, afterEnd);
  return hunks;
}

function indexesIn(lines: readonly string[], others: readonly string[]): number[] {
  const known = new Set(others);
  return lines.flatMap((line, index) => (known.has(line) ? index : []));
}

/** Both sides' changes to `base`, or undefined if they touch the same line. */
export function mergeLines(
  base: readonly string[],
  mine: readonly string[],
  theirs: readonly string[],
): string[] | undefined {
  const shifted = shiftHunks(diffLines(base, mine), diffLines(base, theirs));
  return 'overlap' in shifted ? undefined : applyHunks(theirs, shifted);
}
