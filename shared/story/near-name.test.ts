import { expect, test } from 'vitest';
import { nearest } from './near-name.ts';

test('among thousands of names a slip is found at either end of one', () => {
  const names = ['harbour', ...Array.from({ length: 5000 }, (_, at) => `${(at * 7919).toString(36)}_${at}`)];
  for (const typed of ['arbour', 'Harbor', 'harxour']) expect(nearest(typed, names)).toBe('harbour');
  expect(nearest('lighthouse', names)).toBeUndefined();
});
