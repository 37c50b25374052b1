import type { ChangeSet, Text } from '@codemirror/state';
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import { cardsBetween, type Lines, linesOf, neighbour, type Sheet } from '../../shared/cards/blocks.ts';
import type { Outcome } from '../../shared/cards/outcome.ts';
import { type Speaker, withDeclared } from '../../shared/cards/paste.ts';
import { proseAt } from '../../shared/cards/writing.ts';
import { edit, useOpenText } from '../editor/open-text.ts';
import { report } from '../notices.ts';
import { parser } from '../parser.ts';
import { useWorkspace } from '../store.ts';

interface CardsState {
  cast: readonly Speaker[];
  /** Where a selection of whole cards began. Undefined while the writer is inside a card. */
  anchor?: number;
  /** What is open at the caret's card. */
  popup?: 'speaker' | 'insert' | 'menu';
  /** The card that has just been inserted. */
  fresh?: number;
}

export const useCards = create<CardsState>(() => ({ cast: [] }));

export const sheet = (): Sheet => ({ text: useOpenText.getState().text!, parser });
export const castNow = (): Speaker[] => withDeclared(sheet(), useCards.getState().cast);
export const caretLine = (): number => useWorkspace.getState().caret.line;
export const selected = (): Lines => cardsBetween(sheet(), caretLine(), useCards.getState().anchor);
export const cardElement = (line: number): HTMLElement | null => document.querySelector(`.card[data-line="${line}"]`);

/** A blank line has no card, so the nearest one stands for it. */
export function nearestCard(line: number): number {
  const now = sheet();
  return neighbour(now, Math.min(line, now.text.lines) + 1, -1) ?? neighbour(now, line, 1) ?? 1;
}

/** Tells the stage and the panel where the writer is. */
export function setCaret(line: number, anchor?: number, column = 0, words = ''): void {
  const lines = anchor ? cardsBetween(sheet(), line, anchor) : { first: line, last: line };
  const text = anchor ? linesOf(sheet(), lines).join('\n') : words;
  useCards.setState({ anchor });
  useWorkspace.setState({
    caret: { line, column },
    selection: text ? { text, fromLine: lines.first, toLine: lines.last } : undefined,
  });
}

/** The card is drawn and focused before this returns, so the very next key lands in it. */
export function goTo(line: number, { offset, anchor }: { offset?: number; anchor?: number } = {}): void {
  flushSync(() => {
    useCards.setState({ popup: undefined });
    setCaret(line, anchor);
  });
  const card = cardElement(line);
  const field = anchor ? null : card?.querySelector('textarea');
  const place = offset ?? field?.value.length ?? 0;
  field?.setSelectionRange(place, place);
  if (field || useCards.getState().fresh !== line || !card?.querySelector('[aria-expanded=true]')) {
    (field ?? card)?.focus({ preventScroll: true });
  }
  card?.scrollIntoView({ block: 'nearest' });
}

export function change({ changes }: Outcome): void {
  edit(changes, useCards);
}

/** Runs an operation and follows it. Tells whether there was anything to do. */
export function act(operate: (sheet: Sheet) => Outcome | undefined, then?: 'select' | 'open'): boolean {
  try {
    const outcome = operate(sheet());
    if (!outcome) return false;
    const { first, last } = selected();
    flushSync(() => {
      change(outcome);
      const line = nearestCard(outcome.line);
      useCards.setState({ popup: undefined, fresh: then === 'open' ? line : undefined });
      setCaret(line);
    });
    const anchor = then === 'select' ? nearestCard(outcome.line + last - first) : undefined;
    goTo(caretLine(), { offset: outcome.offset, anchor });
    useCards.setState({ fresh: undefined });
  } catch (error) {
    report(error);
  }
  return true;
}

export function openPopup(line: number, popup: CardsState['popup']): void {
  flushSync(() => {
    const { first, last } = selected();
    if (line !== caretLine() && (popup !== 'menu' || !useCards.getState().anchor || line < first || line > last))
      setCaret(line);
    useCards.setState({ popup });
  });
}

/** Goes back to the card, with its caret where it was. */
export function closePopup(): void {
  const line = caretLine();
  goTo(line, {
    offset: cardElement(line)?.querySelector('textarea')?.selectionStart,
    anchor: useCards.getState().anchor,
  });
}

export function publishField(line: number, { selectionStart, selectionEnd, value }: HTMLTextAreaElement): void {
  const head = proseAt(sheet(), line)?.head;
  setCaret(line, undefined, (head ? head.length + 1 : 0) + selectionEnd, value.slice(selectionStart, selectionEnd));
}

/** Keeps the writer on the same card when someone else changes the chapter. */
export function carryCaret(before: Text, changes: ChangeSet, after: Text): void {
  const carried = (line: number): number =>
    nearestCard(after.lineAt(changes.mapPos(before.line(Math.min(line, before.lines)).from, 1)).number);
  const [{ caret }, { anchor }] = [useWorkspace.getState(), useCards.getState()];
  const line = carried(caret.line);
  if (anchor || line !== caret.line) setCaret(line, anchor && carried(anchor), caret.column);
}
