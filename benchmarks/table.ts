import { markdownTable } from 'markdown-table';
import type { Figure, Row } from './benchmark.ts';

export interface Result extends Row {
  through: string;
  words: number;
}

/** Ten times the words may cost this many times the time and the memory. */
const MAX_GROWTH = 12;

const rounded = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const compact = (words: number): string => words.toLocaleString('en', { notation: 'compact' });
const held = (text: string, isMet: boolean): string => (isMet ? text : `**${text}: missed**`);
const listed = (...parts: (string | number | undefined)[]): string => parts.filter(Boolean).join(', ');

/** One Markdown row for each job, with a column for each size. */
export function tableOf(results: Result[]): string {
  const sizes = [...new Set(results.map(({ words }) => words))].sort((a, b) => a - b);
  const jobs = Map.groupBy(results, ({ through, job, beside }) => `${through} ${job} ${beside.name}`);
  const rows = [...jobs.values()].map((runs) => {
    const bySize = sizes.map((size) => runs.find(({ words }) => words === size));
    const largest = bySize.findLast(Boolean)!;
    const { through, job, beside, note } = largest;
    const target = targetOf(bySize.findLast((run) => run?.target));
    return [
      through,
      job,
      ...bySize.map(cellOf),
      `${beside.name}: ${costOf(beside)}`,
      growthOf(runs, largest),
      target,
      note,
    ];
  });
  const head = [
    'through',
    'job',
    ...sizes.map((size) => `${compact(size)} words`),
    'beside',
    'growth',
    'target',
    'result',
  ];
  return markdownTable([head, ...rows], { alignDelimiters: process.stdout.isTTY });
}

function costOf({ milliseconds, megabytes }: Figure): string {
  return listed(`${rounded(milliseconds)} ms`, megabytes && `${rounded(megabytes)} MB`);
}

function cellOf(run: Result | undefined): string {
  return run ? `${rounded(run.ours.milliseconds / run.beside.milliseconds)}×: ${costOf(run.ours)}` : '';
}

function growthOf(runs: Result[], { words, ours }: Result): string {
  const tenth = runs.find((run) => run.words * 10 === words)?.ours;
  if (!tenth) return '';
  const time = ours.milliseconds / tenth.milliseconds;
  const memory = ours.megabytes && tenth.megabytes && ours.megabytes / tenth.megabytes;
  return held(
    listed(`${time.toFixed(1)}×`, memory && `${memory.toFixed(1)}×`),
    Math.max(time, memory ?? 0) <= MAX_GROWTH,
  );
}

function targetOf(run: Result | undefined): string {
  if (!run?.target) return '';
  const { ours, beside, target } = run;
  const { megabytes = NaN } = ours;
  const bounds = [
    [target.ratio, ours.milliseconds / beside.milliseconds, '×'],
    [target.milliseconds, ours.milliseconds, ' ms'],
    [target.memoryRatio, megabytes / (beside.megabytes ?? NaN), '× memory'],
    [target.megabytes, megabytes, ' MB'],
  ] as const;
  return listed(...bounds.map(([most, measured, unit]) => most && held(`${rounded(most)}${unit}`, measured <= most)));
}
