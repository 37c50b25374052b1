import { resolve } from 'node:path';
import type { Fixture, Row } from '../benchmark.ts';
import { CLI, medianOf } from '../measure-process.ts';

const SMALL = 10_000;
const RUNS = 9;
const EXAMPLE = resolve(import.meta.dirname, '../../example');

/** What a verb costs before its work does. */
export function startup({ dir, words }: Fixture): Row[] {
  if (words > SMALL) return [];
  return Object.entries({ 'the example': EXAMPLE, 'a small story': dir }).map(([name, story]) => ({
    job: `check ${name}`,
    ours: medianOf(RUNS, [CLI, 'check', story]),
    beside: { name: 'empty Node process', ...medianOf(RUNS, ['--eval', '0']) },
    target: { ratio: 3 },
  }));
}
