import { counted } from '../../shared/counted.ts';
import { LENGTHS, MAX_RUNS, readingTime, share, type Playtest } from '../../shared/playtest/report.ts';
import type { Location } from '../../shared/story/answers.ts';
import { runJob } from '../prover/run-job.ts';
import { atHand } from '../prover/story-at-hand.ts';
import type { Outcome } from './outcome.ts';
import { playable } from './playable.ts';
import { MAX_SEED, wholeNumber } from './whole-number.ts';

const BAR_WIDTH = 20;
const RARE_SHOWN = 10;

export async function playtestStory(dir: string, options: { runs: string; seed: string }): Promise<Outcome> {
  const runs = wholeNumber('--runs', options.runs, 1, MAX_RUNS);
  const seed = wholeNumber('--seed', options.seed, 0, MAX_SEED);
  const { story, error } = await playable(dir, 'played');
  if (error) return { json: { runs: 0, lines: 0, endings: {}, error }, text: error, problem: true };
  const { version: _, ...report } = await runJob(atHand(story), 'playtest', { runs, seed });
  return { json: report, text: describe(report), problem: report.troubles.length > 0 };
}

function describe({ runs, lines, coverage, byEnding, troubles, rare, rareTotal }: Playtest<Location>): string {
  const width = byEnding.reduce((most, { name }) => Math.max(most, name.length), 0);
  const chart = byEnding.map(({ name, readers, readings }) => {
    const bar = '█'.repeat(Math.ceil((BAR_WIDTH * readers) / runs)).padEnd(BAR_WIDTH);
    const times = readings && LENGTHS.map((length) => `${length} ${readingTime(readings[length].words)}`).join(', ');
    return `${name.padEnd(width)}  ${bar} ${share(readers, runs).padStart(4)}  ${times ?? 'nobody got here'}`;
  });
  const stuck = troubles.map(({ file, line, message, code, readers, route }) => {
    const choices = route.choices.length > 0 ? `, for example by the choices ${route.choices.join(',')}` : '';
    const draws = route.draws.length > 0 ? `, with the draws ${route.draws.join(',')}` : '';
    const answers = route.answers.length > 0 ? `, with the answers ${JSON.stringify(route.answers)}` : '';
    return `${file}:${line}: ${message} [${code}]\n  ${counted(readers, 'reader')}${choices}${draws}${answers}`;
  });
  const rarest = rare
    .slice(0, RARE_SHOWN)
    .map(({ file, line, text, readers }) => `  ${share(readers, runs).padStart(3)}  ${file}:${line}: ${text}`);
  return [
    [
      `${counted(runs, 'reader')} played ${counted(lines, 'line')}, and saw ${coverage.seen} of the story's ${coverage.total}.`,
    ],
    chart,
    stuck,
    rareTotal > 0 ? [`Rarely seen (${rarest.length} of ${counted(rareTotal, 'passage')}):`, ...rarest] : [],
  ]
    .flatMap((paragraph) => paragraph.join('\n') || [])
    .join('\n\n');
}
