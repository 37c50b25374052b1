import type { Edit } from '../../project/change.ts';
import { diffLines } from '../../project/diff-lines.ts';
import { readLine, writeLine } from '../../project/stored-line.ts';
import { Refusal } from '../../refusal.ts';
import { bareLine } from '../lines.ts';
import type { Story } from '../story.ts';

/** Lines from 0, the last left out. */
export interface Run {
  from: number;
  to: number;
}

export function linesOf(story: Story, file: string): readonly string[] {
  const lines = story.lines(file);
  if (!lines) throw new Refusal(`There is no ${file} in this project.`);
  return lines;
}

export function isBlank(line: string): boolean {
  return line.trim() === '';
}

/** Replaces runs of a chapter's stored lines. New lines keep their ids, and end as the chapter's own do. */
export function spliced(story: Story, file: string, splices: readonly (Run & { lines: readonly string[] })[]): Edit {
  const before = linesOf(story, file);
  const usual = readLine(before[0]!, false);
  const after = splices
    .toSorted((a, b) => b.from - a.from || b.to - a.to)
    .reduce((all, { from, to, lines }) => all.slice(0, from).concat(lines.map(bareLine), all.slice(to)), before)
    .map((line, at, { length }) => {
      const { shown, end } = readLine(line, false);
      return writeLine({ bom: at === 0 && usual.bom, shown, end: at === length - 1 ? '' : end || usual.end || '\n' });
    });
  return { kind: 'patch', file, hunks: diffLines(before, after.length > 0 ? after : ['']) };
}
