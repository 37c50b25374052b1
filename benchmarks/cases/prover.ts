import { join } from 'node:path';
import { playable } from '../../electron/cli/playable.ts';
import type { Health } from '../../shared/contract/health.ts';
import { playtest } from '../../shared/playtest/playtest.ts';
import { isFault } from '../../shared/prover/verdict.ts';
import { programOf } from '../../shared/story/compiler/compile-story.ts';
import type { Figure, Fixture, Row } from '../benchmark.ts';
import { CLI, runProcess, script } from '../measure-process.ts';
import type { InkReadings } from '../processes/play-ink.ts';
import { FAMILY_NAMES, generateFamily, type Family } from '../stories/families.ts';
import { writeStory } from '../stories/generate.ts';
import type { Planted } from '../stories/plant.ts';

const FAULTS = 30;
const INK_RUNS = 10_000;
/** Past this, inkjs needs a quarter of an hour for its playthroughs. */
const MAX_PLANTED_WORDS = 10_000;
/** About how many words each side reads in the race of playtests. */
const WORDS_READ = { ours: 50_000_000, ink: 2_000_000 };

function written(
  family: Family,
  { dir, words, seed }: Fixture,
  faults = 0,
): ReturnType<typeof generateFamily> & { folder: string } {
  const story = generateFamily(family, { words, seed, faults });
  const folder = `${dir}-${family}-${faults}`;
  writeStory(story, folder);
  return { ...story, folder };
}

/** The search gets what is left of the target, 10 s or 60 s for the largest, once the story is read. */
function proved(folder: string, words: number): { ours: Figure; health: Health } {
  const seconds = words > 100_000 ? '50' : '8';
  const { stdout, ...ours } = runProcess([CLI, 'prove', folder, '--json', '--seconds', seconds], [0, 1]);
  const health: Health = JSON.parse(stdout);
  if (!health.lines) throw new Error(`The story was not proved:\n${stdout}`);
  return { ours, health };
}

function playedInInk(folder: string, runs: number, seed: number, errors: Planted[] = []): InkReadings {
  const scenes = errors.map(({ scene }) => scene);
  return JSON.parse(
    runProcess([script('play-ink.ts'), join(folder, 'story.ink'), `${runs}`, `${seed}`, ...scenes]).stdout,
  );
}

/** The built CLI proves a story of each family from cold. */
export function proofs(fixture: Fixture): Row[] {
  return FAMILY_NAMES.map((family) => {
    const { folder } = written(family, fixture);
    const { ours, health } = proved(folder, fixture.words);
    const share = Math.floor((health.lines.decided / health.lines.total) * 10_000) / 100;
    return {
      job: `prove ${family}, whole process`,
      ours,
      beside: { name: 'check alone', ...runProcess([CLI, 'check', folder]) },
      note: health.complete ? 'complete' : `${share}% of lines decided, ${health.undecided.length} questions open`,
    };
  });
}

/** Playing can expose an error, but never that a line is out of reach, so the two are counted apart. */
export function plantedFaults(fixture: Fixture): Row[] {
  return (fixture.words > MAX_PLANTED_WORDS ? [] : FAMILY_NAMES).map((family) => {
    const { folder, files, planted } = written(family, fixture, FAULTS);
    const { ours, health } = proved(folder, fixture.words);
    const reported = health.findings.map(({ code, file, line }) => {
      const heading = files[file]!.split('\n', line).findLast((text) => text.startsWith('scene '));
      return `${code} ${heading?.split(' ')[1]}`;
    });
    const found = (faults: Planted[]): string =>
      `${faults.filter(({ code, scene }) => reported.includes(`${code} ${scene}`)).length} of ${faults.length}`;
    const [errors, warnings] = [planted.filter(isFault), planted.filter((fault) => !isFault(fault))];
    const { milliseconds, exposed } = playedInInk(folder, INK_RUNS, fixture.seed, errors);
    return {
      job: `find planted faults in ${family}`,
      ours,
      beside: { name: `${INK_RUNS.toLocaleString('en')} inkjs playthroughs`, milliseconds },
      note: `errors: ${found(errors)}, inkjs ${exposed.length}; unreachable parts: ${found(warnings)}`,
    };
  });
}

/** Both sides play a story that is already compiled. */
export async function playtests(fixture: Fixture): Promise<Row[]> {
  const { words, seed } = fixture;
  const { folder } = written('acts', fixture);
  const program = programOf((await playable(folder, 'played')).story);
  const started = performance.now();
  const { lines } = playtest(program, { runs: Math.ceil(WORDS_READ.ours / words), seed });
  const ours = { milliseconds: ((performance.now() - started) / lines) * 1e6 };
  const ink = playedInInk(folder, Math.ceil(WORDS_READ.ink / words), seed);
  const beside = { name: 'inkjs', milliseconds: (ink.milliseconds / ink.lines) * 1e6 };
  const note = `${(beside.milliseconds / ours.milliseconds).toFixed(1)}× as many lines a second`;
  return [{ job: 'playtest, per million lines', ours, beside, note }];
}
