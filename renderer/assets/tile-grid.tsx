import { useVirtualizer } from '@tanstack/react-virtual';
import { type DragEvent, type KeyboardEvent, type ReactNode, useEffect, useId, useMemo, useState } from 'react';
import { isPicture } from '../panel/asset-preview.tsx';
import { PlayButton } from './play-button.tsx';
import { Thumbnail } from './thumbnail.tsx';
import type { Group, Tile } from './tiles.ts';

const TILE_WIDTH = 136;
const [HEADING_HEIGHT, ROW_HEIGHT] = [36, 124];

interface Props {
  groups: readonly Group[];
  chosen?: string;
  onChoose: (key: string) => void;
  onDrop: (event: DragEvent, group: Group, tile?: Tile) => void;
}

/** Renders only the rows in sight. The arrow keys move the choice. */
export function TileGrid({ groups, chosen, onChoose, onDrop }: Props): ReactNode {
  const id = useId();
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const columns = useColumns(scroller);
  const rows = useMemo(() => groups.flatMap((group) => rowsOf(group, columns)), [groups, columns]);
  // oxlint-disable-next-line react/incompatible-library -- the build does not use React Compiler
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller,
    estimateSize: (index) => (rows[index]!.tiles.length > 0 ? ROW_HEIGHT : HEADING_HEIGHT),
    overscan: 2,
  });
  useEffect(() => list.measure(), [list, rows]);
  const current = rows.findIndex(({ tiles }) => tiles.some(({ key }) => key === chosen));
  useEffect(() => {
    if (current >= 0) list.scrollToIndex(current);
  }, [list, current]);

  function move(event: KeyboardEvent): void {
    const lines = rows.map(({ tiles }) => tiles).filter((tiles) => tiles.length > 0);
    const all = lines.flat();
    const at = all.findIndex(({ key }) => key === chosen);
    const line = lines.findIndex((tiles) => tiles.includes(all[at]!));
    const inLine = (tiles?: Tile[]) => tiles?.[lines[line]?.indexOf(all[at]!) ?? 0] ?? tiles?.at(-1);
    const next = {
      ArrowLeft: all[at - 1],
      ArrowRight: all[at + 1],
      ArrowUp: inLine(lines[line - 1]),
      ArrowDown: inLine(lines[line + 1]),
      Home: all[0],
      End: all.at(-1),
    }[event.key];
    if (!next) return;
    event.preventDefault();
    onChoose(next.key);
  }

  const items = list.getVirtualItems();
  return (
    <div
      className="tile-grid"
      ref={setScroller}
      role="grid"
      aria-label="Gallery"
      aria-rowcount={rows.length}
      aria-activedescendant={items.some(({ index }) => index === current) ? id : undefined}
      tabIndex={0}
      onKeyDown={move}
    >
      <div role="rowgroup" style={{ height: list.getTotalSize() }}>
        {items.map(({ index, start, size }) => {
          const { group, tiles } = rows[index]!;
          return (
            <div
              key={index}
              role="row"
              aria-rowindex={index + 1}
              style={{ top: start, height: size, gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
              onDrop={(event) => onDrop(event, group)}
            >
              {tiles.length === 0 && <div role="rowheader">{group.title}</div>}
              {tiles.map((tile) => (
                <div
                  key={tile.file ?? tile.key}
                  id={tile.key === chosen ? id : undefined}
                  role="gridcell"
                  aria-selected={tile.key === chosen}
                  onClick={() => onChoose(tile.key)}
                  onDrop={(event) => onDrop(event, group, tile)}
                >
                  <Face file={tile.file} />
                  <span className="truncated" dir="auto">
                    {tile.pose ?? tile.name}
                  </span>
                </div>
              ))}
            </div>
          );
        })}
      </div>
    </div>
  );
}

export function Face({ file }: { file?: string }): ReactNode {
  if (!file) return <div className="tile-face tile-missing">No file yet</div>;
  return isPicture(file) ? (
    <Thumbnail file={file} />
  ) : (
    <div className="tile-face">
      <PlayButton file={file} />
    </div>
  );
}

/** The first row is the heading, and has no tiles. */
function rowsOf(group: Group, columns: number): { group: Group; tiles: Tile[] }[] {
  const lines = Map.groupBy(group.tiles, (_tile, at) => Math.floor(at / columns));
  return [[], ...lines.values()].map((tiles) => ({ group, tiles }));
}

function useColumns(element: HTMLElement | null): number {
  const [columns, setColumns] = useState(4);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      setColumns(Math.max(1, Math.floor(entry!.contentRect.width / TILE_WIDTH))),
    );
    if (element) observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return columns;
}
