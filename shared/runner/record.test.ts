import { expect, test } from 'vitest';
import { summarySchema } from '../contract/channel.ts';

const tokens = { uncached: 100, cacheRead: 600, cacheWrite: 300, output: 5000 };
const run = { model: 'small', turns: 2, tokens, loads: [], misses: [] };
const reported = (given) => summarySchema.parse({ status: 'done', outcome: 'Done', run: given });

test('a long record is cut short', () => {
  const misses = Array(1000).fill('x'.repeat(1000));
  expect(reported({ ...run, misses }).run?.misses).toEqual(Array(50).fill('x'.repeat(200)));
});

test('a faulty record is dropped, and the summary stands', () => {
  expect(reported({ ...run, turns: -1 })).toEqual({ status: 'done', outcome: 'Done' });
});
