import { STAGING } from '../../shared/story/kinds.ts';
import type { ParsedLine, Statement } from '../../shared/story/nodes.ts';
import type { Parser } from '../../shared/story/parser.ts';
import { parseSections, type Section } from '../../shared/story/section.ts';
import type { FileChange } from '../project/project.ts';
import { Counts } from './counts.ts';
import { visibleHunks } from './diffs.ts';
import { stretchesOf } from './stretches.ts';

const WORDING = new Set(['blank', 'comment', 'narration', 'dialogue', 'continuation', 'title', 'set', 'ask']);

/** Something that the reader sees or hears, and where in the story. */
interface Cue {
  what: string;
  /** The nearest lines in its scene that the change keeps, each with the number of cues that stand between. */
  above: string;
  below: string;
  depth: number;
  /** Its block holds nothing but staging, so the block's condition is the cue's own. */
  isAlone: boolean;
}

export function isStaging({ kind }: ParsedLine): boolean {
  // A wait is neither seen nor heard.
  return STAGING.has(kind) && kind !== 'wait';
}

/** Whether a cue is added, dropped, altered, moved or put under a condition. It may travel with the lines around it. */
export function changesCues(chapters: readonly FileChange[], parser: Parser): boolean {
  if (isOnlyWording(chapters, parser)) return false;
  const stretches = chapters.flatMap(stretchesOf);
  const [before, after] = (['before', 'after'] as const).map((side) =>
    stretches.flatMap((stretch) => parseSections(parser, '', [...stretch[side]()])),
  ) as [Section[], Section[]];
  const [was, is] = [linesIn(before), linesIn(after)];
  const isLandmark = (line: string): boolean => was.of(line) === 1 && is.of(line) === 1;
  const cuesIn = (sections: Section[]): Cue[] => sections.flatMap((section) => cuesOf(section, parser, isLandmark));

  const [old, now] = [cuesIn(before), cuesIn(after)];
  const byPlace = Map.groupBy(
    old.flatMap((cue) => placesOf(cue).map((place) => ({ place, cue }))),
    ({ place }) => place,
  );
  const unmatched = new Set(old);
  const isKept = (cue: Cue): boolean =>
    placesOf(cue).some((place) =>
      byPlace.get(place)?.some((other) => !isWrapped(cue, other.cue) && unmatched.delete(other.cue)),
    );
  return old.length !== now.length || !now.every(isKept);
}

/** Most changes are, and then no scene needs to be parsed. */
function isOnlyWording(chapters: readonly FileChange[], parser: Parser): boolean {
  const hunks = chapters.flatMap(visibleHunks);
  const [removed, added] = [hunks.flatMap((hunk) => hunk.removed), hunks.flatMap((hunk) => hunk.added)];
  const gone = new Set(removed.map((line) => line.trim()));
  const isWording = (line: string): boolean => {
    const parsed = parser.parseLine(line);
    return WORDING.has(parsed.kind) && !cueIn(line, parsed);
  };
  return removed.every(isWording) && added.every((line) => isWording(line) && !gone.has(line.trim()));
}

function cueIn(line: string, parsed: ParsedLine): string | undefined {
  if (parsed.kind === 'dialogue') return parsed.pose && `${parsed.speaker.text} (${parsed.pose.text})`;
  if (parsed.kind === 'character') return parsed.sprites && `sprites ${parsed.sprites.text}`;
  return isStaging(parsed) ? line.trim().replace(/\s+/g, ' ') : undefined;
}

function cuesOf({ lines, statements }: Section, parser: Parser, isLandmark: (line: string) => boolean): Cue[] {
  const cues: Cue[] = [];
  let [landmark, run]: [string, Cue[]] = ['', []];
  const reach = (next: string): void => {
    run.forEach((cue, at) => {
      cue.above = landmark && `${at} ${landmark}`;
      cue.below = next && `${run.length - at} ${next}`;
    });
    [landmark, run] = [next, []];
  };
  const visit = (block: readonly Statement[], depth: number, isDead: boolean): void => {
    const isAlone = block.every(isStaging);
    for (const statement of block) {
      const line = lines[statement.line]!;
      const what = cueIn(line, parser.parseLine(line));
      if (what) {
        const state = isDead || statement.kind === 'broken' ? 'never' : 'plays';
        const cue = { what: `${state} ${what}`, above: '', below: '', depth, isAlone };
        cues.push(cue);
        if (statement.kind !== 'character') run.push(cue);
      } else if (isLandmark(line.trim())) reach(line.trim());
      const condition = 'condition' in statement ? statement.condition : undefined;
      visit(statement.body, depth + 1, isDead || (condition?.kind === 'literal' && !condition.value));
    }
  };
  visit(statements, 0, false);
  reach('');
  return cues;
}

/** A cue that keeps either neighbour has not moved. */
function placesOf({ what, above, below }: Cue): string[] {
  const places = [above && `${what}\n${above}\n`, below && `${what}\n\n${below}`].filter(Boolean);
  return places.length > 0 ? places : [what];
}

function isWrapped(a: Cue, b: Cue): boolean {
  return a.depth !== b.depth && (a.isAlone || b.isAlone);
}

function linesIn(sections: readonly Section[]): Counts {
  return Counts.sum(sections.map(({ lines }) => lines.map((line) => [line.trim(), 1])));
}
