import type { Text } from '@codemirror/state';
import type { Breakpoint } from '../../shared/contract/debug.ts';
import type { FileChange } from '../project/project.ts';

/** A breakpoint with the words of its line, by which it is found again once the line has been moved. */
export type KeptBreakpoint = Breakpoint & { words: string };

export interface KeptStops {
  breakpoints: KeptBreakpoint[];
  watched: string[];
}

export function onLine(breakpoint: Breakpoint, text: Text, line: number): KeptBreakpoint {
  return { ...breakpoint, line, words: text.line(line).text.trim() };
}

/** For a chapter that may have been edited while the project was closed. */
export function foundAgain(breakpoint: KeptBreakpoint, text: Text | undefined): KeptBreakpoint[] {
  if (!text) return [];
  const line = nearest(breakpoint, text, [[1, text.lines]]) ?? breakpoint.line;
  return line <= text.lines ? [onLine(breakpoint, text, line)] : [];
}

/** A breakpoint stays with a line that is reworded or moved, and goes with one that is deleted. */
export function carried(breakpoint: KeptBreakpoint, files: readonly FileChange[]): KeptBreakpoint[] {
  const change = files.find(({ file, from = file }) => from === breakpoint.file);
  if (!change) return [breakpoint];
  const { file, before, after, changes } = change;
  if (!before || !after || !changes) return foundAgain({ ...breakpoint, file }, after);

  const { from, to, text } = before.line(breakpoint.line);
  const start = changes.mapPos(to - text.trimStart().length, 1);
  const kept = onLine({ ...breakpoint, file }, after, after.lineAt(start).number);
  if (kept.words === breakpoint.words) return [kept];

  for (const other of new Set([change, ...files])) {
    const line = other.after && nearest(breakpoint, other.after, writtenLines(other));
    if (line) return [onLine({ ...breakpoint, file: other.file }, other.after!, line)];
  }
  const isDeleted = changes.mapPos(from, -1) === changes.mapPos(to, 1) && after.lines < before.lines;
  return isDeleted ? [] : [kept];
}

function writtenLines({ after, changes }: FileChange): [number, number][] {
  if (!changes) return [[1, after!.lines]];
  const stretches: [number, number][] = [];
  changes.iterChangedRanges((_from, _to, from, to) => {
    if (to > from) stretches.push([after!.lineAt(from).number, after!.lineAt(to).number]);
  });
  return stretches;
}

function nearest({ line, words }: KeptBreakpoint, text: Text, stretches: [number, number][]): number | undefined {
  let best: number | undefined;
  for (const [first, last] of stretches) {
    let at = first;
    for (const written of text.iterLines(first, last + 1)) {
      if (written.trim() === words && (!best || Math.abs(at - line) < Math.abs(best - line))) best = at;
      at++;
    }
  }
  return best;
}
