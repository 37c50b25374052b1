import { Refusal } from '../refusal.ts';
import {
  blockEnd,
  BRANCHES,
  cardEnd,
  indentAt,
  indentUnder,
  kindAt,
  type Lines,
  linesOf,
  neighbour,
  parentOf,
  type Sheet,
} from './blocks.ts';
import { chain, dropLines, insertAfter, type Outcome } from './outcome.ts';
import { kindOfLines, restyled, shifted, type Spot, spotsFrom } from './spots.ts';

/** Puts new cards at the first place after a line where they may stand. */
export function insertCards(sheet: Sheet, after: number, lines: readonly string[]): Outcome {
  const kind = kindOfLines(sheet, lines);
  const isDeclaration = kind === 'character' || kind === 'var';
  const [spot] = spotsFrom(sheet, after, kind, isDeclaration ? -1 : 1);
  if (kind === 'option' && !enclosing(sheet, after, ['choice']))
    return insertCards(sheet, after, ['choice', ...restyled(sheet, lines, ' ')]);
  if (!spot && !isDeclaration) throw new Refusal('This card belongs in a scene. Add a scene first.');
  const { after: line, indent } = spot ?? { after: 0, indent: '' };
  return insertAfter(sheet, line, restyled(sheet, lines, indent));
}

/** The card itself or the nearest one around it that is of one of these kinds. */
export function enclosing(sheet: Sheet, line: number, kinds: readonly string[]): number | undefined {
  let at: number | undefined = line;
  while (at && !kinds.includes(kindAt(sheet, at))) at = parentOf(sheet, at);
  return at;
}

/** An option after the one that holds the line, or at the end of its choice. */
export function addOption(sheet: Sheet, line: number): Outcome | undefined {
  const owner = enclosing(sheet, line, ['option', 'choice']);
  if (!owner) return undefined;
  const indent = kindAt(sheet, owner) === 'choice' ? indentUnder(sheet, owner) : indentAt(sheet, owner);
  return insertAfter(sheet, blockEnd(sheet, owner), [`${indent}* `]);
}

/** Another branch, with an empty line in it, for the condition that holds the line. Nothing can follow an `else`. */
export function addBranch(sheet: Sheet, line: number, opening: string): Outcome | undefined {
  const owner = enclosing(sheet, line, ['if', 'elif', 'else']);
  if (!owner || kindAt(sheet, owner) === 'else') return undefined;
  const indent = indentAt(sheet, owner);
  const isElse = opening === 'else';
  const end = isElse ? cardEnd(sheet, owner) : blockEnd(sheet, owner);
  for (let at = owner; at <= end; at++)
    if (indentAt(sheet, at) === indent && kindAt(sheet, at) === 'else') return undefined;
  const added = insertAfter(sheet, end, [indent + opening, `${indentUnder(sheet, owner)}> `]);
  return isElse ? { ...added, line: added.line + 1 } : added;
}

/** An empty line below the choice or condition that holds this one. */
export function stepOut(sheet: Sheet, line: number): Outcome | undefined {
  const owner = enclosing(sheet, line, ['choice', 'if', 'elif', 'else']);
  return owner ? insertAfter(sheet, cardEnd(sheet, owner), [`${indentAt(sheet, owner)}> `]) : undefined;
}

export function removeCards(sheet: Sheet, lines: Lines): Outcome {
  return { ...dropLines(sheet, lines), line: neighbour(sheet, lines.first, -1) ?? 1 };
}

export function duplicateCards(sheet: Sheet, lines: Lines): Outcome {
  return insertAfter(sheet, lines.last, linesOf(sheet, lines));
}

/** Moves cards to the nearest place above or below, which may be into a block or out of one. */
export function nudgeCards(sheet: Sheet, lines: Lines, way: 1 | -1): Outcome | undefined {
  const here = neighbour(sheet, lines.first, -1) ?? 0;
  const depth = indentAt(sheet, lines.first).length;
  return moveCards(sheet, lines, here, way, ({ after, indent }) => after !== here || (depth - indent.length) * way > 0);
}

/** Moves cards to the first place after another line. */
export function dropCards(sheet: Sheet, lines: Lines, after: number): Outcome | undefined {
  if (after >= lines.first - 1 && after <= lines.last) return undefined;
  return moveCards(sheet, lines, after > lines.last ? after - (lines.last - lines.first + 1) : after, 1, () => true);
}

/** `from` and the spots count lines as they are once the cards are lifted out. */
function moveCards(
  sheet: Sheet,
  lines: Lines,
  from: number,
  way: 1 | -1,
  suits: (spot: Spot) => boolean,
): Outcome | undefined {
  const moved = linesOf(sheet, lines);
  const indent = indentAt(sheet, lines.first);
  const kind = kindOfLines(sheet, moved);
  if (BRANCHES.has(kind) || !isLevel(sheet, lines)) return undefined;
  const lifted = dropLines(sheet, lines);
  const rest = { ...sheet, text: lifted.changes.apply(sheet.text) };
  for (const spot of spotsFrom(rest, from, kind, way)) {
    if (suits(spot))
      return chain(sheet, lifted, () => insertAfter(rest, spot.after, shifted(moved, indent, spot.indent)));
  }
  return undefined;
}

/** Whether the cards stand side by side, and do not run out of a block. */
function isLevel(sheet: Sheet, { first, last }: Lines): boolean {
  const parent = parentOf(sheet, first);
  return !parent || last <= blockEnd(sheet, parent);
}
