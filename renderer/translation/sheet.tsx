import { useVirtualizer } from '@tanstack/react-virtual';
import { ListChecks } from 'lucide-react';
import { type DragEvent, type ReactNode, useCallback, useRef, useState } from 'react';
import type { SheetSearch } from '../../shared/story/queries/voice.ts';
import { droppedFiles } from '../assets/offered-files.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { EmptyState } from '../ui/index.ts';
import { useAnswer } from '../use-answer.ts';
import { attachVoices } from './attach-voices.ts';
import { Line } from './line.tsx';

/** The window holds three pages of rows: the one at the top of the view, and those on either side. */
const PAGE = 50;
const ROW_HEIGHT = 68;

type Props = Omit<SheetSearch, 'offset' | 'limit'> & { original: string };

export function Sheet({ original, language, show, chapter }: Props): ReactNode {
  const [offset, setOffset] = useState(0);
  const [over, setOver] = useState<string>();
  const held = useAnswer(
    useCallback(
      async () => ({ offset, ...(await ask('sheet', { language, show, chapter, offset, limit: 3 * PAGE })) }),
      [language, show, chapter, offset],
    ),
  );
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- the build does not use React Compiler
  const list = useVirtualizer({
    count: held?.total ?? 0,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 5,
    onChange: ({ range }) => setOffset(Math.max(0, Math.floor((range?.startIndex ?? 0) / PAGE) - 1) * PAGE),
  });

  const lineUnder = ({ target }: DragEvent): string | undefined =>
    (target as Element).closest<HTMLElement>('[data-spoken]')?.dataset.spoken;
  function onDragOver(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setOver(lineUnder(event));
  }
  function onDrop(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(undefined);
    const line = lineUnder(event);
    droppedFiles(event.dataTransfer)
      .then((offered) => attachVoices(language, offered, line))
      .catch(report);
  }

  return (
    <div
      className="facing"
      ref={scroller}
      onDragOver={onDragOver}
      onDragLeave={() => setOver(undefined)}
      onDrop={onDrop}
    >
      {held?.total === 0 && (
        <EmptyState icon={ListChecks} title="No such lines">
          <p>Choose another filter or chapter to see more.</p>
        </EmptyState>
      )}
      <ul aria-label="Lines" style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const row = held?.rows[index - held.offset];
          return (
            row && (
              <li
                key={row.id}
                // A new function each time, so that a row which has moved up is measured in its new place.
                ref={(element) => list.measureElement(element)}
                data-index={index}
                data-spoken={row.voice && row.id}
                data-over={row.id === over || undefined}
                aria-setsize={held.total}
                aria-posinset={index + 1}
                style={{ top: start }}
              >
                <Line row={row} original={original} language={language} />
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
