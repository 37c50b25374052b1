import { expect, test } from 'vitest';
import { trendOf } from './trend.ts';

const over20Minutes = (valueAt) =>
  trendOf(Array.from({ length: 21 }, (_, minute) => ({ minute, value: valueAt(minute) })));

test('a level, a fall and a saw are flat', () => {
  expect(over20Minutes(() => 0)).toEqual({ slope: 0, isFlat: true });
  expect(over20Minutes((minute) => 100 - minute).isFlat).toBe(true);
  expect(over20Minutes((minute) => 300 + (minute % 4) * 25).isFlat).toBe(true);
});

test('a steady leak is not flat, and nor is one more process that stays', () => {
  expect(over20Minutes((minute) => 100 + minute)).toEqual({ slope: 1, isFlat: false });
  expect(over20Minutes((minute) => (minute < 10 ? 6 : 7)).isFlat).toBe(false);
});
