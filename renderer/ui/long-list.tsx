import { useVirtualizer } from '@tanstack/react-virtual';
import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import './long-list.css';

const ROW_HEIGHT = 28;

interface Props<Row> {
  label: string;
  /** Rows carry the writer's own words, so they are not buttons that could pass for the app's. */
  role: 'tree' | 'listbox';
  rows: readonly Row[];
  /** The index of the row to mark and keep in sight. */
  current?: number;
  describe: (row: Row) => ComponentProps<'button'>;
}

/** A list that renders only the rows in sight. It is one tab stop, and the arrow keys move within it. */
export function LongList<Row>({ label, role, rows, current = -1, describe }: Props<Row>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- the build does not use React Compiler
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 12,
    paddingStart: 4,
    paddingEnd: 4,
  });
  useEffect(() => {
    if (current >= 0) list.scrollToIndex(current);
  }, [list, current]);
  const items = list.getVirtualItems();
  const tabStop = items.some(({ index }) => index === current) ? current : list.range?.startIndex;
  return (
    <div className="long-list" ref={scroller}>
      <div role={role} aria-label={label} style={{ height: list.getTotalSize() }} onKeyDown={moveFocus}>
        {items.map(({ index, start, size }) => (
          <button
            key={index}
            {...describe(rows[index]!)}
            role={role === 'tree' ? 'treeitem' : 'option'}
            aria-selected={index === current}
            aria-setsize={rows.length}
            aria-posinset={index + 1}
            tabIndex={index === tabStop ? 0 : -1}
            style={{ top: start, height: size }}
          />
        ))}
      </div>
    </div>
  );
}

function moveFocus(event: KeyboardEvent): void {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  event.preventDefault();
  const row = event.target as Element;
  ((event.key === 'ArrowDown' ? row.nextElementSibling : row.previousElementSibling) as HTMLElement | null)?.focus();
}
