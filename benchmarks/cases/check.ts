import { equal } from 'node:assert';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { counted } from '../../shared/counted.ts';
import { astGrepIn } from '../ast-grep.ts';
import { percentile, timed, type Fixture, type Row } from '../benchmark.ts';
import { CLI, medianOf, runProcess, script } from '../measure-process.ts';

const LARGE = 1_000_000;
const RUNS = 3;
const PATTERN = 'set $V += 1';
const REPLACEMENT = 'set $V = $V + 1';
const CHOICES = Array.from({ length: 20 }, () => 1).join();

/** The built CLI reads a whole story from cold, and inkjs compiles the same one, as it must before it can play. */
export async function check({ dir, words }: Fixture): Promise<Row[]> {
  const inkjs = { name: 'inkjs compiles it', ...medianOf(RUNS, [script('compile-ink.js'), join(dir, 'story.ink')]) };
  const checked = medianOf(RUNS, [CLI, 'check', dir]);
  const target = words >= LARGE ? { ratio: 1 / 5, memoryRatio: 1 / 2 } : undefined;
  const floor = { name: 'check', ...checked };
  const copy = `${dir}-searched`;
  cpSync(dir, copy, { recursive: true });
  return [
    { job: 'check, whole process', ours: checked, beside: inkjs, target },
    { job: 'play 20 choices', ours: medianOf(RUNS, [CLI, 'play', dir, '--choices', CHOICES]), beside: inkjs },
    await searching(copy),
    {
      job: 'rewrite, showing the diff',
      ours: medianOf(RUNS, [CLI, 'rewrite', copy, PATTERN, REPLACEMENT]),
      beside: floor,
    },
    { job: 'rewrite --write', ...writing(copy), beside: floor },
  ];
}

async function searching(dir: string): Promise<Row> {
  const args = [CLI, 'search', dir, PATTERN, '--json'];
  const astGrep = astGrepIn(dir);
  const { length } = JSON.parse(astGrep(PATTERN));
  equal(JSON.parse(runProcess(args).stdout).matches.length, length);
  const samples: number[] = [];
  while (samples.length < RUNS) samples.push(await timed(() => astGrep(PATTERN)));
  return {
    job: 'search, whole process',
    ours: medianOf(RUNS, args),
    beside: { name: 'ast-grep', milliseconds: percentile(samples, 0.5) },
    note: counted(length, 'place'),
  };
}

function writing(dir: string): Pick<Row, 'ours' | 'note'> {
  const args = [CLI, 'rewrite', dir, PATTERN, REPLACEMENT, '--write', '--json'];
  const { stdout, ...ours } = runProcess(args, [0], { GREENROOM_HOME: `${dir}-home` });
  return { ours, note: counted(JSON.parse(stdout).sites, 'site') };
}
