/** What one list has lost and gained against another. Edits are local, so their common ends are passed over. */
export function turnover<Item>(before: readonly Item[], after: readonly Item[]): { gone: Item[]; come: Item[] } {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const gone = new Set(before.slice(head, before.length - tail));
  const come = after.slice(head, after.length - tail).filter((item) => !gone.delete(item));
  return { gone: [...gone], come };
}
