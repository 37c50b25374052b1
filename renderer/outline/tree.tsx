import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { type ComponentProps, type ReactNode, useEffect, useId, useRef } from 'react';
import type { OutlineRow } from './outline-rows.ts';

const ROW_HEIGHT = 28;

type Props = ComponentProps<'div'> & {
  rows: readonly OutlineRow[];
  /** The index of the row that keys act on. It is kept in sight, and is rendered even when scrolled away. */
  active: number;
  describe: (row: OutlineRow) => ComponentProps<'div'>;
};

/** Renders only the rows in sight. The tree itself holds the focus, so none is lost when a row scrolls away. */
export function Tree({ rows, active, describe, ...tree }: Props): ReactNode {
  const id = useId();
  const content = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- the build does not use React Compiler
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => content.current?.parentElement ?? null,
    estimateSize: () => ROW_HEIGHT,
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), Math.max(active, 0)])].sort((a, b) => a - b),
    overscan: 12,
    paddingStart: 4,
    paddingEnd: 4,
  });
  useEffect(() => {
    if (active >= 0) list.scrollToIndex(active);
  }, [list, active]);
  return (
    <div
      {...tree}
      className="outline-tree"
      role="tree"
      aria-label="Chapters and scenes"
      aria-activedescendant={active >= 0 ? `${id}-${active}` : undefined}
      tabIndex={0}
    >
      <div ref={content} role="presentation" style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start, size }) => (
          <div
            key={index}
            {...describe(rows[index]!)}
            id={`${id}-${index}`}
            role="treeitem"
            aria-setsize={rows.length}
            aria-posinset={index + 1}
            data-active={index === active || undefined}
            style={{ top: start, height: size }}
          />
        ))}
      </div>
    </div>
  );
}
