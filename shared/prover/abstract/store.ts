import type { Range } from './range.ts';

/** A range for each cell. It is kept in rows, so that the stores of neighbouring nodes share nearly all of them. */
export type Store = readonly (readonly Range[])[];

const ROW = 16;

export function storeOf(ranges: Range[]): Store {
  return Array.from({ length: Math.ceil(ranges.length / ROW) }, (_, row) => ranges.slice(row * ROW, (row + 1) * ROW));
}

export function rangeIn(store: Store, cell: number): Range {
  return store[Math.floor(cell / ROW)]![cell % ROW]!;
}

export function withRange(store: Store, cell: number, range: Range): Store {
  const row = Math.floor(cell / ROW);
  return rangeIn(store, cell) === range ? store : store.with(row, store[row]!.with(cell % ROW, range));
}

/** Gives `old` itself if no cell changes. */
export function merged(old: Store, added: Store, merge: (old: Range, added: Range, cell: number) => Range): Store {
  if (old === added) return old;
  let store: (readonly Range[])[] | undefined;
  for (let row = 0; row < old.length; row++) {
    const [olds, news] = [old[row]!, added[row]!];
    if (olds === news) continue;
    let ranges: Range[] | undefined;
    let asAdded = true;
    for (let column = 0; column < olds.length; column++) {
      if (olds[column] === news[column]) continue;
      const range = merge(olds[column]!, news[column]!, row * ROW + column);
      if (range !== olds[column]) (ranges ??= [...olds])[column] = range;
      asAdded &&= range === news[column];
    }
    if (ranges) (store ??= [...old])[row] = asAdded ? news : ranges;
  }
  return store ?? old;
}
