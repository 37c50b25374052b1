import type { Fixture, Row } from '../benchmark.ts';
import { CLI, medianOf } from '../measure-process.ts';

const SMALL = 10_000;

/** What a verb costs before its work does. */
export function startup({ dir, words }: Fixture): Row[] {
  if (words > SMALL) return [];
  return [
    {
      job: 'check, whole process',
      ours: medianOf(9, [CLI, 'check', dir]),
      beside: { name: 'empty Node process', ...medianOf(9, ['--eval', '0']) },
    },
  ];
}
