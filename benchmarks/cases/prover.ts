import { join } from 'node:path';
import type { Health } from '../../shared/contract/health.ts';
import type { Playtest } from '../../shared/playtest/report.ts';
import { isFault } from '../../shared/prover/verdict.ts';
import type { Figure, Fixture, Row, Target } from '../benchmark.ts';
import { CLI, runProcess, script } from '../measure-process.ts';
import type { InkReadings } from '../processes/play-ink.ts';
import { FAMILY_NAMES, generateFamily, type Family } from '../stories/families.ts';
import { writeStory } from '../stories/generate.ts';
import type { Planted } from '../stories/plant.ts';

const FAULTS = 30;
const INK_RUNS = 10_000;
/** Past this, inkjs needs a quarter of an hour for its playthroughs. */
const MAX_PLANTED_WORDS = 10_000;
const READERS = 500;
const WORDS_READ_IN_INK = 3_000_000;

/** By words. A proof that is not complete uses all its time, and so misses the target for acts. */
const TARGETS: Record<Family, Record<number, Target>> = {
  acts: { 100_000: { milliseconds: 5000, megabytes: 1000 } },
  tangle: { 100_000: { milliseconds: 10_000 }, 1_000_000: { milliseconds: 60_000 } },
};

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
      target: TARGETS[family][fixture.words],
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

/** Ours is the whole process, checking and compiling included. inkjs is timed once it has compiled the story. */
export function playtests({ dir, words, seed }: Fixture): Row[] {
  const { stdout, ...ours } = runProcess([CLI, 'playtest', dir, '--runs', `${READERS}`, '--seed', `${seed}`, '--json']);
  const { lines } = JSON.parse(stdout) as Playtest;
  const ink = playedInInk(dir, Math.ceil(WORDS_READ_IN_INK / words), seed);
  const beside = { name: 'inkjs, at its pace for as many lines', milliseconds: (ink.milliseconds / ink.lines) * lines };
  const pace = ({ milliseconds }: Figure): string => Math.round((lines / milliseconds) * 1000).toLocaleString('en');
  const note = `${pace(ours)} lines a second, inkjs ${pace(beside)}`;
  return [{ job: `playtest with ${READERS} readers`, ours, beside, target: { ratio: 1 / 20 }, note }];
}
