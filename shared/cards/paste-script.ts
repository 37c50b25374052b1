import { withoutIds } from '../story/ids-in-text.ts';
import { OPENERS, PROSE } from '../story/kinds.ts';
import { indentOf } from '../story/lines.ts';
import { insertCards } from './arrange.ts';
import type { Sheet } from './blocks.ts';
import { chain, type Outcome } from './outcome.ts';
import { pasteLines } from './paste.ts';

/** What a manuscript has too. */

/** The lines of pasted text, if it is script: it has more directions than lines that make no sense as script. */
export function readScript({ parser }: Sheet, pasted: string): string[] | undefined {
  const lines = withoutIds(pasted)
    .trimEnd()
    .split(/\r\n?|\n/);
  lines.splice(
    0,
    lines.findIndex((line) => line.trim()),
  );
  const kinds = lines.filter((line) => line.trim()).map((line) => parser.parseLine(line).kind);
  const broken = kinds.filter((kind) => kind === 'broken').length;
  const directions = kinds.filter((kind) => !PROSE.has(kind) && !['option', 'comment', 'broken'].includes(kind)).length;
  if (directions <= broken) return undefined;
  // A selection often starts at the first word, and so leaves that line's indentation behind.
  const [first = '', second = ''] = lines;
  return OPENERS.has(kinds[0]!) || indentOf(first) ? lines : lines.with(0, indentOf(second) + first);
}

/** Whole scenes go below the scene that holds the card, and what comes before them goes at the card. */
export function pasteScript(sheet: Sheet, line: number, lines: readonly string[]): Outcome {
  const kinds = lines.map((written) => sheet.parser.parseLine(written).kind);
  let scenes = kinds.indexOf('scene');
  while (kinds[scenes - 1] === 'comment') scenes--;
  if (scenes <= 0) return pasteLines(sheet, line, lines);
  const opening = lines.slice(0, kinds.findLastIndex((kind, at) => at < scenes && kind !== 'blank') + 1);
  return chain(sheet, insertCards(sheet, line, ['', ...lines.slice(scenes)]), (rest) =>
    pasteLines(rest, line, opening),
  );
}
