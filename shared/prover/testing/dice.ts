export interface Dice {
  /** A whole number from 0 up to `limit`. */
  below: (limit: number) => number;
  pick: <T>(items: readonly T[]) => T;
}

/** From a linear congruential sequence, so that a seed gives the same throws everywhere. */
export function seeded(seed: number): Dice {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  function below(limit: number): number {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  }
  return { below, pick: (items) => items[below(items.length)]! };
}
