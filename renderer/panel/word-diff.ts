import { diffArrays } from 'diff';
import { pairLines } from '../../shared/project/pair-lines.ts';

/** Past these a line is shown as replaced whole, which reads better and bounds the work. */
const MAX_LENGTH = 10_000;
const MAX_CHANGED_WORDS = 200;
/** Longer runs are compared line for line, since searching them for likenesses would stall the window. */
const MAX_PAIRED_LINES = 300;

const words = new Intl.Segmenter(undefined, { granularity: 'word' });

export interface Piece {
  text: string;
  isChanged: boolean;
}

/** A line in pieces, with the words marked that the other side's version of it lacks. */
export function markWords(line: string, other: string | undefined, side: 'removed' | 'added'): Piece[] {
  const whole = [{ text: line, isChanged: false }];
  if (other === undefined || line.length + other.length > MAX_LENGTH) return whole;
  const split = (text: string): string[] => Array.from(words.segment(text), ({ segment }) => segment);
  const [before, after] = side === 'removed' ? [line, other] : [other, line];
  const parts = diffArrays(split(before), split(after), { maxEditLength: MAX_CHANGED_WORDS });
  if (!parts) return whole;
  return parts
    .filter((part) => part[side] || !(part.added || part.removed))
    .map((part) => ({ text: part.value.join(''), isChanged: part[side] }));
}

/** For each line of either side, the line of the other side that it is a rewording of. */
export function counterparts(removed: string[], added: string[]): Record<'removed' | 'added', Map<number, string>> {
  const found = { removed: new Map<number, string>(), added: new Map<number, string>() };
  const inOrder = (removed.length === 1 && added.length === 1) || removed.length > MAX_PAIRED_LINES;
  for (const [from, to] of inOrder ? removed.map((_, i) => [i, i] as const) : pairLines(removed, added)) {
    if (found.removed.has(from) || found.added.has(to)) continue;
    found.removed.set(from, added[to]!);
    found.added.set(to, removed[from]!);
  }
  return found;
}

// Whole emoji, and joiners inside words of the scripts that spell with them, are ordinary writing.
const JOINING = String.raw`[\p{scx=Arabic}\p{scx=Devanagari}\p{scx=Bengali}\p{scx=Malayalam}\p{scx=Sinhala}\p{scx=Kannada}\p{scx=Telugu}]`;
const UNSEEN = new RegExp(
  String.raw`\p{RGI_Emoji}|${JOINING}[\u200C\u200D](?=${JOINING})|([[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]--\t])`,
  'gv',
);

/** Spells out characters that show nothing, or that reorder what is shown. */
export function spellUnseen(text: string): string {
  return text.replace(UNSEEN, (match, unseen?: string) =>
    unseen ? `‹U+${unseen.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}›` : match,
  );
}
