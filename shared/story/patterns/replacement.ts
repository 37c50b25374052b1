import { Refusal } from '../../refusal.ts';
import type { Parser } from '../parser.ts';
import type { Capture } from './captures.ts';
import { parseFragment, UNSPOKEN_BLOCK, type Fragment, type FragmentLine } from './fragment.ts';
import type { Hole } from './holes.ts';
import { PLACEMENT, type Pattern } from './shape.ts';

/** Some text, and how tightly it binds if it is an expression. */
export interface Piece {
  text: string;
  level: number;
}

/** A replacement is of its pattern's kind, and uses only what the pattern captures. */
export function parseReplacement(parser: Parser, text: string, { fragment }: Pattern): Fragment {
  const replacement = parseFragment(parser, text, 'replacement', fragment.kind);
  const known = fragment.holes.all;
  for (const hole of replacement.holes.all) {
    if (hole.name.startsWith(UNSPOKEN_BLOCK)) continue;
    if (!sourceOf(hole, replacement, known, (each) => each)) {
      const spelt = `${hole.isRun ? '$$$' : '$'}${hole.name || (hole.isRun ? '' : '_')}`;
      throw new Refusal(
        `The replacement uses ${spelt}, which the pattern does not capture. Add it there, or correct it.`,
      );
    }
    const isStatements = (within: Fragment, name: string): boolean =>
      within.lines.some(({ whole }) => whole?.name === name);
    const standsAlone = replacement.lines.some(({ whole }) => whole === hole);
    if (hole.name && isStatements(fragment, hole.name) && !standsAlone) {
      throw new Refusal(`$${hole.name} captures statements, so give it a line of its own in the replacement.`);
    }
  }
  return replacement;
}

/** What a hole of the replacement refers to. Those without a name pair up in order. */
function sourceOf<Source>(
  hole: Hole,
  within: Fragment,
  sources: readonly Source[],
  holeOf: (source: Source) => Hole,
): Source | undefined {
  if (hole.name) return sources.find((source) => holeOf(source).name === hole.name);
  const isLike = ({ name, isRun }: Hole): boolean => !name && isRun === hole.isRun;
  return sources.filter((source) => isLike(holeOf(source)))[within.holes.all.filter(isLike).indexOf(hole)];
}

export function captureFor(hole: Hole, replacement: Fragment, captures: readonly Capture[]): Capture | undefined {
  return sourceOf(hole, replacement, captures, (capture) => capture.hole);
}

export function bracketed({ text, level }: Piece, needs: number): string {
  return level < needs ? `(${text})` : text;
}

/** A line of the replacement with its holes filled, and without its indentation. */
export function fillLine({ typed, holes }: FragmentLine, pieceFor: (hole: Hole) => Piece): string {
  let filled = '';
  let at = 0;
  for (const hole of holes) {
    const piece = pieceFor(hole);
    filled += typed.slice(at, hole.from) + bracketed(piece, hole.needs);
    at = hole.to;
    if (piece.text !== '') continue;
    // A run of no arguments takes a comma with it.
    if (/,\s*$/.test(filled)) filled = filled.replace(/,\s*$/, '');
    else if (/\(\s*$/.test(filled)) at += /^(?:\s*,\s*)?/.exec(typed.slice(at))![0].length;
  }
  return (filled + typed.slice(at)).trim();
}

/** Whether two lines, or parts of them, differ only in how they are spaced and bracketed. */
export function meanTheSame(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const [left, right] = [a as Record<string, unknown>, b as Record<string, unknown>];
  for (const key in left) if (!PLACEMENT.has(key) && !meanTheSame(left[key], right[key])) return false;
  for (const key in right) if (!PLACEMENT.has(key) && left[key] === undefined && right[key] !== undefined) return false;
  return true;
}
