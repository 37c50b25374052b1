import type { Text } from '@codemirror/state';
import type { Hunk } from '../../shared/project/hunks.ts';
import { opensScene } from '../../shared/story/lines.ts';
import type { FileChange } from '../project/project.ts';
import { visibleHunks } from './diffs.ts';

/** Whole scenes that a change touches. Their lines are read only when asked for. */
export interface Stretch {
  hunks: Hunk[];
  before(): Iterable<string>;
  after(): Iterable<string>;
}

/** Widens the hunks to `scene` lines that the change leaves alone, so that the rest of a chapter is never parsed. */
export function stretchesOf(change: FileChange): Stretch[] {
  const { kind, before, after } = change;
  const hunks = visibleHunks(change);
  if (kind !== 'chapter' || !before || !after) {
    return [{ hunks, before: () => before?.iterLines() ?? [], after: () => after?.iterLines() ?? [] }];
  }
  // Lines of the text before, from 0, and how far the change moves each end.
  const ranges: { from: number; to: number; shiftFrom: number; shiftTo: number; hunks: Hunk[] }[] = [];
  for (const hunk of hunks) {
    const { line, removed, added } = hunk;
    let range = ranges.at(-1);
    if (!range || line > range.to) {
      const shift = range?.shiftTo ?? 0;
      ranges.push((range = { from: sceneAbove(before, line), to: 0, shiftFrom: shift, shiftTo: shift, hunks: [] }));
    }
    range.to = sceneFrom(before, Math.max(range.to, line + removed.length));
    range.shiftTo += added.length - removed.length;
    range.hunks.push(hunk);
  }
  return ranges.map(({ from, to, shiftFrom, shiftTo, hunks }) => ({
    hunks,
    before: () => linesOf(before, from, to),
    after: () => linesOf(after, from + shiftFrom, to + shiftTo),
  }));
}

function linesOf(text: Text, from: number, to: number): Iterable<string> {
  return from < to ? text.iterLines(from + 1, to + 1) : [];
}

function sceneAbove(text: Text, line: number): number {
  let index = Math.max(0, line - 1);
  const upwards = text.iterRange(text.line(index + 1).to, 0);
  while (index > 0 && !opensScene(upwards.next().value)) if (upwards.lineBreak) index--;
  return index;
}

function sceneFrom(text: Text, line: number): number {
  let index = line;
  for (const content of linesOf(text, line, text.lines)) {
    if (opensScene(content)) break;
    index++;
  }
  return index;
}
