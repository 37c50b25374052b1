import type { DOMAttributes, DragEvent, SyntheticEvent } from 'react';
import { neighbour } from '../../shared/cards/blocks.ts';
import { cardElement, caretLine, goTo, selected, setCaret, sheet, useCards } from './cursor.ts';
import { copy, drop, paste, remove } from './operations.ts';

const DRAG_TYPE = 'application/x-greenroom-drag';

const cardOf = ({ target }: SyntheticEvent): HTMLElement | null => (target as Element).closest('.card');
const lineOf = (event: SyntheticEvent): number => Number(cardOf(event)?.dataset.line ?? 0);
const isOnCard = (): boolean => document.activeElement === cardElement(caretLine());

function isAbove(event: DragEvent): boolean {
  const { top, height } = cardOf(event)!.getBoundingClientRect();
  return event.clientY < top + height / 2;
}

function unmark(): void {
  document.querySelector('.card[data-drop]')?.removeAttribute('data-drop');
}

/** What the mouse and the clipboard do, for the whole list. */
export const pointerHandlers: DOMAttributes<HTMLElement> = {
  onFocus(event) {
    const line = lineOf(event);
    if (line && line !== caretLine() && !(event.target as Element).closest('.card-handles')) setCaret(line);
  },
  onMouseDown(event) {
    const line = lineOf(event);
    if (!line || event.button !== 0) return;
    const widens = event.shiftKey && line !== caretLine();
    if (!widens && (event.target as Element).closest('button, textarea, input')) return;
    event.preventDefault();
    goTo(line, { anchor: widens ? (useCards.getState().anchor ?? caretLine()) : undefined });
  },
  onDragStart(event) {
    const [line, { first, last }] = [lineOf(event), selected()];
    if (!(event.target instanceof HTMLButtonElement)) return;
    if (!useCards.getState().anchor || line < first || line > last) setCaret(line, line);
    event.dataTransfer.setData(DRAG_TYPE, '');
    event.dataTransfer.setDragImage(cardOf(event)!, 0, 0);
  },
  onDragOver(event) {
    if (!event.dataTransfer.types.includes(DRAG_TYPE) || !cardOf(event)) return;
    event.preventDefault();
    unmark();
    cardOf(event)!.dataset.drop = isAbove(event) ? 'above' : 'below';
  },
  onDrop(event) {
    if (!event.dataTransfer.types.includes(DRAG_TYPE) || !cardOf(event)) return;
    event.preventDefault();
    unmark();
    drop(isAbove(event) ? (neighbour(sheet(), lineOf(event), -1) ?? 0) : lineOf(event));
  },
  onDragEnd: unmark,
};

/** Clipboard events go to the text selection and not to the focused card, so they are heard on the document. */
export function followClipboard(): () => void {
  function hear(event: ClipboardEvent): void {
    const { activeElement: focused } = document;
    const field = focused instanceof HTMLTextAreaElement && focused.matches('.card-words') ? focused : undefined;
    if (event.type === 'paste') {
      if ((field || isOnCard()) && paste(event.clipboardData!, field)) event.preventDefault();
    } else if (isOnCard()) {
      event.preventDefault();
      copy(event.clipboardData!);
      if (event.type === 'cut') remove();
    }
  }
  const listening = new AbortController();
  for (const type of ['copy', 'cut', 'paste'] as const) document.addEventListener(type, hear, listening);
  return () => listening.abort();
}
