import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { realStory } from '../../e2e/testing/stories.ts';
import type { Fixture, Row } from '../benchmark.ts';
import { CLI, medianOf, runProcess, script } from '../measure-process.ts';
import type { InkReadings } from '../processes/play-ink.ts';

/** Real games have their own sizes, so they run once, with the smallest story. */
const SMALL = 10_000;
const READERS = 2000;
const GAMES = [
  { name: 'The Question', source: 'renpy/the-question' },
  { name: 'The Intercept', source: 'ink/the-intercept', ink: 'TheIntercept.ink' },
  { name: 'Learn to Code RPG', source: 'renpy/learn-to-code-rpg' },
];

/** The built CLI imports games that others wrote, and works on them. */
export function games({ words, seed }: Fixture): Row[] {
  if (words > SMALL) return [];
  const scratch = mkdtempSync(join(tmpdir(), 'greenroom-games-'));
  try {
    return GAMES.flatMap(({ name, source, ink }) => {
      const from = realStory(source);
      if (!from) return [];
      const dir = join(scratch, name);
      const beside = ink
        ? { name: 'inkjs compiles it', ...medianOf(5, [script('compile-ink.js'), join(from, ink)]) }
        : { name: 'empty Node process', ...medianOf(5, ['--eval', '0']) };
      const rows: Row[] = [
        { job: `import ${name}`, ours: runProcess([CLI, 'import', from, dir]), beside },
        { job: `check ${name}`, ours: medianOf(5, [CLI, 'check', dir]), beside },
        { job: `publish ${name}`, ours: medianOf(3, [CLI, 'publish', dir, `${dir} game`]), beside },
        { job: `prove ${name}`, ...proved(dir), beside },
      ];
      return ink ? [...rows, playtested(name, dir, join(from, ink), seed)] : rows;
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function proved(dir: string): Pick<Row, 'ours' | 'note'> {
  const { stdout, ...ours } = runProcess([CLI, 'prove', dir, '--json', '--seconds', '20'], [0, 1]);
  const { complete, undecided } = JSON.parse(stdout) as { complete: boolean; undecided: unknown[] };
  return { ours, note: complete ? 'complete' : `${undecided.length} questions open` };
}

function playtested(name: string, dir: string, ink: string, seed: number): Row {
  const { stdout, ...theirs } = runProcess([script('play-ink.ts'), ink, `${READERS}`, `${seed}`]);
  return {
    job: `playtest ${name} with ${READERS.toLocaleString('en')} readers`,
    ours: medianOf(3, [CLI, 'playtest', dir, '--runs', `${READERS}`, '--seed', `${seed}`]),
    beside: { name: 'inkjs', ...theirs },
    note: `inkjs read ${(JSON.parse(stdout) as InkReadings).lines.toLocaleString('en')} lines`,
  };
}
