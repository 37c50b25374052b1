import { ArrowDown, ArrowUp, Copy, Trash2 } from 'lucide-react';
import { dropCards, duplicateCards, nudgeCards, removeCards } from '../../shared/cards/arrange.ts';
import { kindAt, linesOf } from '../../shared/cards/blocks.ts';
import { isSpoken, pasteLines, readManuscript } from '../../shared/cards/paste.ts';
import { pasteScript, readScript } from '../../shared/cards/paste-script.ts';
import { withoutIds } from '../../shared/story/ids-in-text.ts';
import type { MenuEntry } from '../ui/index.ts';
import { act, caretLine, castNow, goTo, selected, sheet, useCards } from './cursor.ts';

/** Marks what is on the clipboard as script, which is pasted as it is. */
const CARDS_TYPE = 'application/x-greenroom-cards';

const keepingSelection = (): 'select' | undefined => (useCards.getState().anchor ? 'select' : undefined);

export function nudge(way: 1 | -1): void {
  act((now) => nudgeCards(now, selected(), way), keepingSelection());
}

export function drop(after: number): void {
  act((now) => dropCards(now, selected(), after), 'select');
}

export function duplicate(): void {
  act((now) => duplicateCards(now, selected()), keepingSelection());
}

export function remove(): void {
  act((now) => removeCards(now, selected()));
  goTo(caretLine(), { anchor: caretLine() });
}

export function copy(clipboard: DataTransfer): void {
  const script = linesOf(sheet(), selected()).join('\n');
  for (const type of ['text/plain', CARDS_TYPE]) clipboard.setData(type, script);
}

/** Tells whether it was pasted as cards. A few words that are pasted into a line are left to that line. */
export function paste(clipboard: DataTransfer, field?: HTMLTextAreaElement): boolean {
  const [cards, text] = [clipboard.getData(CARDS_TYPE), clipboard.getData('text/plain').trim()];
  const at = useCards.getState().anchor && kindAt(sheet(), caretLine()) !== 'scene' ? selected().last : caretLine();
  if (cards) return act((now) => pasteLines(now, at, cards.split(/\r?\n/)));
  const isOneLine = field && !text.includes('\n');
  const isForField = isOneLine && field.value !== '';
  const script = isForField ? undefined : readScript(sheet(), clipboard.getData('text/plain'));
  if (script) return act((now) => pasteScript(now, at, script));
  if (!text || isForField || (isOneLine && !isSpoken(text))) return false;
  const { lines, newcomers } = readManuscript(sheet(), withoutIds(text), castNow());
  return act((now) => pasteLines(now, at, lines, newcomers));
}

export function cardEntries(): MenuEntry[] {
  return [
    { label: 'Move up', icon: ArrowUp, keys: 'Alt+↑', run: () => nudge(-1) },
    { label: 'Move down', icon: ArrowDown, keys: 'Alt+↓', run: () => nudge(1) },
    { label: 'Duplicate', icon: Copy, run: duplicate },
    { label: 'Delete', icon: Trash2, isDanger: true, run: remove },
  ];
}
