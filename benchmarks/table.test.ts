import { expect, test } from 'vitest';
import { tableOf } from './table.ts';

const run = (words, milliseconds, megabytes, target?) => ({
  through: 'CLI',
  job: 'check',
  words,
  ours: { milliseconds, megabytes },
  beside: { name: 'peer', milliseconds: 1000, megabytes: 100 },
  target,
});

test('a job has one row, which marks a missed target and too steep a growth', () => {
  const target = { ratio: 0.2, memoryRatio: 0.5 };
  const rows = (...runs) => tableOf(runs).split('\n').slice(2);
  expect(rows(run(1e5, 20, 10), run(1e6, 200, 50, target))).toEqual([expect.not.stringContaining('missed')]);
  expect(rows(run(1e5, 20, 10), run(1e6, 250, 50, target))[0].match(/\*\*.*?\*\*/g)).toEqual([
    '**12.5×, 5.0×: missed**',
    '**0.2×: missed**',
  ]);
});
