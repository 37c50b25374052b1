import type { ChangeSet, Text } from '@codemirror/state';

let issued = 0;

export const newKeys = (count: number): number[] => Array.from({ length: count }, () => issued++);

/** A key for each line that stays with it, so that a card keeps its focus. The same array while no line comes or goes. */
export function carryKeys(keys: number[], before: Text, changes: ChangeSet, after: Text): number[] {
  let carried = keys;
  changes.iterChangedRanges((fromA, toA, fromB, toB) => {
    const [oldEnd, newEnd] = [before.lineAt(toA), after.lineAt(toB)];
    const first = after.lineAt(fromB);
    const [removed, added] = [oldEnd.number - before.lineAt(fromA).number, newEnd.number - first.number];
    if (removed === added) return;
    // Whole lines that come or go above a line leave its key to it.
    const isAbove = first.from === fromB && oldEnd.from === toA && newEnd.from === toB;
    const at = first.number - Number(isAbove);
    const shared = Math.min(removed, added);
    carried = carried.slice(0, at + shared).concat(newKeys(added - shared), carried.slice(at + removed));
  });
  return carried;
}
