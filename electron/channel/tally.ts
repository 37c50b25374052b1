import type { Text } from '@codemirror/state';
import { opensScene } from '../../shared/story/lines.ts';
import type { Parser } from '../../shared/story/parser.ts';
import type { FileChange } from '../project/project.ts';

/** How many more of each thing there are than before. A negative count is a loss. */
export class Counts extends Map<string, number> {
  add(key: string, count: number): void {
    const sum = this.of(key) + count;
    if (sum === 0) this.delete(key);
    else this.set(key, sum);
  }

  of(key: string): number {
    return this.get(key) ?? 0;
  }

  toJSON(): [string, number][] {
    return [...this];
  }
}

export interface Size {
  lines: number;
  letters: number;
}

type Net = Iterable<[string, number]>;

/** What one write adds to the story and takes from it. The tallies of a command add up. */
export interface Tally {
  chapters: Net;
  scenes: Net;
  characters: Net;
  /** What follows each character's name, by which a renamed one is known. */
  descriptions: Net;
  /** For each scene touched: its lines gained and lost, and how much of it is left. */
  bodies: { scene: string; lines: Net; left: Size }[];
}

/** A scene that holds only these is empty: they say nothing, or only lead out of it. */
const HOLLOW = new Set(['blank', 'comment', 'jump', 'return', 'end']);

export function tallyOf(files: readonly FileChange[], parser: Parser): Tally {
  const tally = { chapters: new Counts(), scenes: new Counts(), characters: new Counts(), descriptions: new Counts() };
  const bodies = new Map<string, { scene: string; lines: Counts; left: Size }>();

  const count = (lines: Iterable<string>, sign: 1 | -1): void => {
    let scene: string | undefined;
    for (const line of lines) {
      const parsed = parser.parseLine(line);
      if (opensScene(line)) {
        scene = 'name' in parsed ? parsed.name?.text : undefined;
        if (scene === undefined) continue;
        if (parsed.kind === 'scene') tally.scenes.add(scene, sign);
        if (!bodies.has(scene)) bodies.set(scene, { scene, lines: new Counts(), left: { lines: 0, letters: 0 } });
      } else if (parsed.kind === 'character') {
        tally.characters.add(parsed.name.text, sign);
        tally.descriptions.add(line.slice(parsed.name.to).trim(), sign);
      } else if (scene !== undefined && !HOLLOW.has(parsed.kind)) {
        const body = bodies.get(scene)!;
        body.lines.add(line.trim(), sign);
        if (sign > 0) body.left = { lines: body.left.lines + 1, letters: body.left.letters + line.trim().length };
      }
    }
  };

  for (const change of files) {
    if (change.kind !== 'chapter') continue;
    const { file, before, after } = change;
    tally.chapters.add(file, Number(after !== undefined) - Number(before !== undefined));
    for (const range of touchedScenes(change)) {
      if (before) count(before.iterLines(range.from + 1, range.to + 1), -1);
      if (after) count(after.iterLines(range.from + range.shiftBefore + 1, range.to + range.shiftAfter + 1), 1);
    }
  }
  return { ...tally, bodies: [...bodies.values()] };
}

/** Lines of the text before, from 0, and how far the change moves each end. */
interface Range {
  from: number;
  to: number;
  shiftBefore: number;
  shiftAfter: number;
}

/** Widens the hunks to `scene` lines that the change leaves alone, so that the rest of a chapter is never parsed. */
function touchedScenes({ before, after, hunks }: FileChange): Range[] {
  if (!before || !after) return [{ from: 0, to: (before ?? after)!.lines, shiftBefore: 0, shiftAfter: 0 }];
  const ranges: Range[] = [];
  for (const { line, removed, added } of hunks) {
    let range = ranges.at(-1);
    if (!range || line > range.to) {
      const shift = range?.shiftAfter ?? 0;
      range = { from: sceneAbove(before, line), to: 0, shiftBefore: shift, shiftAfter: shift };
      ranges.push(range);
    }
    range.to = sceneFrom(before, Math.max(range.to, line + removed.length));
    range.shiftAfter += added.length - removed.length;
  }
  return ranges;
}

function sceneAbove(text: Text, line: number): number {
  let index = Math.max(0, line - 1);
  while (index > 0 && !opensScene(text.line(index + 1).text)) index--;
  return index;
}

function sceneFrom(text: Text, line: number): number {
  let index = line;
  while (index < text.lines && !opensScene(text.line(index + 1).text)) index++;
  return index;
}
