import { join } from 'node:path';
import type { Fixture, Row } from '../benchmark.ts';
import { CLI, medianOf, script } from '../measure-process.ts';

/** The built CLI checks a story from cold, and inkjs compiles the same one. */
export function check({ dir }: Fixture): Row[] {
  return [
    {
      job: 'check, whole process',
      ours: medianOf(3, [CLI, 'check', dir]),
      beside: { name: 'inkjs compiles it', ...medianOf(3, [script('compile-ink.js'), join(dir, 'story.ink')]) },
    },
  ];
}
