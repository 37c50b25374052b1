import { indentOf } from '../story/lines.ts';
import { OPENERS } from '../story/kinds.ts';
import { BRANCHES, indentAt, indentUnder, kindAt, neighbour, parentOf, type Sheet, stepOf } from './blocks.ts';

/** A place for a card: after a line, at a depth. */
export interface Spot {
  after: number;
  indent: string;
}

const AT_MARGIN = new Set(['scene', 'chapter', 'character', 'var']);

/** The places between a card and the next where a card of this kind may stand, the deepest first. */
function spotsAfter(sheet: Sheet, after: number, kind: string): Spot[] {
  let next = neighbour(sheet, after, 1);
  while (kindAt(sheet, next) === 'comment') next = neighbour(sheet, next!, 1);
  const [nextKind, nextDepth] = [kindAt(sheet, next), next ? indentAt(sheet, next).length : 0];
  if (AT_MARGIN.has(kind)) {
    const partsSynopsis =
      after > 0 && kindAt(sheet, after) === 'comment' && !indentAt(sheet, after) && next === after + 1;
    return nextDepth || partsSynopsis ? [] : [{ after, indent: '' }];
  }
  const spots: Spot[] = [];
  let owner = after && (OPENERS.has(kindAt(sheet, after)) ? after : parentOf(sheet, after));
  for (; owner; owner = parentOf(sheet, owner)) {
    const indent = indentUnder(sheet, owner);
    if (indent.length < nextDepth) break;
    const isLevel = indent.length === nextDepth;
    const isPrompt = owner === after && nextKind === 'option' && (kind === 'dialogue' || kind === 'narration');
    const fits =
      kindAt(sheet, owner) === 'choice'
        ? isPrompt || (kind === 'option' && (!isLevel || nextKind === 'option'))
        : kind !== 'option' && !(isLevel && BRANCHES.has(nextKind));
    if (fits || kind === 'comment') spots.push({ after, indent });
  }
  return kind === 'comment' && !nextDepth ? [...spots, { after, indent: '' }] : spots;
}

/** Every place for a card of this kind, from just after a line downwards or upwards. */
export function* spotsFrom(sheet: Sheet, line: number, kind: string, way: 1 | -1): Generator<Spot> {
  for (
    let at: number | undefined = neighbour(sheet, line + 1, -1) ?? 0;
    at !== undefined;
    at = neighbour(sheet, at, way)
  ) {
    const spots = spotsAfter(sheet, at, kind);
    yield* way > 0 ? spots : spots.reverse();
  }
}

/** What decides where a run of lines may stand: its first statement. */
export function kindOfLines({ parser }: Sheet, lines: readonly string[]): string {
  for (const line of lines) {
    const parsed = parser.parseLine(line);
    if (parsed.kind === 'broken') return parsed.intent ?? parsed.kind;
    if (parsed.kind !== 'blank' && parsed.kind !== 'comment') return parsed.kind;
  }
  return 'comment';
}

/** Lines from elsewhere in the same chapter, at another depth. Their own layout stays. */
export function shifted(lines: readonly string[], from: string, to: string): string[] {
  return lines.map((line) => (line.trim() && line.startsWith(from) ? to + line.slice(from.length) : line));
}

/** Lines from anywhere, nested as they were but indented in this chapter's style. */
export function restyled({ text }: Sheet, lines: readonly string[], indent: string): string[] {
  const step = stepOf(text);
  const depths: number[] = [];
  return lines.map((line) => {
    if (!line.trim()) return '';
    const { length } = indentOf(line);
    const open = depths.filter((depth) => depth < length);
    if (!line.startsWith('//', length)) depths.splice(0, Infinity, ...open, length);
    return indent + step.repeat(open.length) + line.slice(length);
  });
}
