import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import './long-list.css';

const ROW_HEIGHT = 28;

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  /** The index of the row to keep in sight. */
  current?: number;
  children: (row: Row, index: number) => ReactNode;
}

/** A list that renders only the rows in sight. The arrow keys move between the rows' buttons. */
export function LongList<Row>({ label, rows, current = -1, children }: Props<Row>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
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
  return (
    <div className="long-list" ref={scroller}>
      <ul aria-label={label} style={{ height: list.getTotalSize() }} onKeyDown={moveFocus}>
        {list.getVirtualItems().map(({ index, start, size }) => (
          <li key={index} aria-setsize={rows.length} aria-posinset={index + 1} style={{ top: start, height: size }}>
            {children(rows[index]!, index)}
          </li>
        ))}
      </ul>
    </div>
  );
}

function moveFocus(event: KeyboardEvent): void {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  event.preventDefault();
  const row = (event.target as Element).closest('li');
  (event.key === 'ArrowDown' ? row?.nextElementSibling : row?.previousElementSibling)?.querySelector('button')?.focus();
}
