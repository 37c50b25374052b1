import type { Text } from '@codemirror/state';
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import { stepOf } from '../../shared/cards/blocks.ts';
import { indentOf } from '../../shared/story/lines.ts';
import { useOpenText } from '../editor/open-text.ts';
import { useWorkspace } from '../store.ts';
import { Card } from './card.tsx';
import { cardElement, caretLine, carryCaret, goTo, nearestCard, setCaret, useCards } from './cursor.ts';
import { onKeyDown } from './keys.ts';
import { carryKeys, newKeys } from './line-keys.ts';
import { followClipboard, pointerHandlers } from './pointer.ts';
import { useProblems } from './use-problems.ts';

const CARD_HEIGHT = 36;

/** The cards in sight, and always the caret's, so that scrolling never takes the focus away. */
export function CardList({ text }: { text: Text }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [first] = useState(() => newKeys(text.lines));
  const keysNow = useRef(first);
  const keys = keysNow.current;
  const caret = useWorkspace((state) => state.caret.line);
  const selection = useWorkspace((state) => state.selection);
  const arrival = useWorkspace((state) => state.arrival);
  const isSelecting = useCards(({ anchor }) => anchor !== undefined);
  const problems = useProblems(keys);
  const step = stepOf(text).length;

  // oxlint-disable-next-line react/incompatible-library -- nothing of it is passed to a memoised child
  const list = useVirtualizer({
    count: keys.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => CARD_HEIGHT,
    getItemKey: useCallback((index: number) => keys[index]!, [keys]),
    rangeExtractor: useCallback(
      (range: Parameters<typeof defaultRangeExtractor>[0]) =>
        [...new Set([...defaultRangeExtractor(range), Math.min(caret, range.count) - 1])].sort((a, b) => a - b),
      [caret],
    ),
    overscan: 6,
    paddingStart: 24,
    paddingEnd: 240,
    useFlushSync: false,
  });

  useEffect(followClipboard, []);
  useEffect(
    () =>
      useOpenText.subscribe(({ text, changes, by }, { text: before }) => {
        if (!text) return;
        keysNow.current = changes && before ? carryKeys(keysNow.current, before, changes, text) : newKeys(text.lines);
        if (!changes || !before || by === useCards) return;
        const hadFocus = scroller.current?.contains(document.activeElement);
        carryCaret(before, changes, text);
        // The focused card may be one of those that went.
        if (hadFocus) requestAnimationFrame(() => document.activeElement === document.body && goTo(caretLine()));
      }),
    [],
  );

  const arrive = useEffectEvent(() => {
    const line = nearestCard(caretLine());
    const { startIndex = 0, endIndex = 0 } = list.range ?? {};
    if (line <= startIndex || line > endIndex) list.scrollToIndex(Math.max(0, line - 3), { align: 'start' });
    if (arrival?.focus) goTo(line);
    else if (!cardElement(caretLine()) || useCards.getState().anchor) setCaret(line);
  });
  useEffect(() => queueMicrotask(() => arrive()), [arrival]);

  return (
    <div ref={scroller} className="cards-scroller" onKeyDown={onKeyDown} {...pointerHandlers}>
      <div className="cards-sheet" style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, key, start }) => {
          const line = index + 1;
          const written = line <= text.lines ? text.line(line).text : '';
          return (
            <div key={key} ref={list.measureElement} className="cards-row" data-index={index} style={{ top: start }}>
              {written.trim() && (
                <Card
                  line={line}
                  written={written}
                  depth={Math.ceil(indentOf(written).length / step)}
                  isCurrent={line === caret}
                  isSelected={isSelecting && !!selection && line >= selection.fromLine && line <= selection.toLine}
                  hasSynopsis={index > 0 && text.line(index).text.startsWith('//')}
                  problems={problems.get(keys[index])}
                />
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
