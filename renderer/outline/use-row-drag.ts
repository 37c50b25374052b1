import { type ComponentProps, type DragEvent, useState } from 'react';
import type { OutlineRow } from './outline-rows.ts';

type RowProps = ComponentProps<'div'> & { 'data-drop'?: 'above' | 'below' | 'into' };

/** Gives each row what it needs to be dragged and dropped on. A scene dropped on a chapter goes to its end. */
export function useRowDrag(
  onDrop: (row: OutlineRow, beside: OutlineRow, isBelow: boolean) => void,
): (row: OutlineRow) => RowProps {
  const [dragged, setDragged] = useState<OutlineRow>();
  const [over, setOver] = useState<{ row: OutlineRow; side: RowProps['data-drop'] }>();

  function sideOf(row: OutlineRow, { currentTarget, clientY }: DragEvent): RowProps['data-drop'] {
    if (dragged?.kind !== row.kind) return row.kind === 'chapter' ? 'into' : 'below';
    const { top, height } = currentTarget.getBoundingClientRect();
    return clientY < top + height / 2 ? 'above' : 'below';
  }
  function end(): void {
    setDragged(undefined);
    setOver(undefined);
  }
  return (row) => ({
    draggable: true,
    'data-drop': over?.row === row ? over.side : undefined,
    onDragStart({ dataTransfer }) {
      dataTransfer.effectAllowed = 'move';
      setDragged(row);
    },
    onDragOver(event) {
      if (!dragged) return;
      event.preventDefault();
      const side = sideOf(row, event);
      if (over?.row !== row || over.side !== side) setOver({ row, side });
    },
    onDragLeave: () => setOver(undefined),
    onDrop(event) {
      if (dragged) onDrop(dragged, row, sideOf(row, event) === 'below');
      end();
    },
    onDragEnd: end,
  });
}
