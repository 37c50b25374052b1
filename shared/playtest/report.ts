import type { Spot } from '../prover/proof.ts';
import type { Route } from '../prover/route.ts';
import type { Fault } from '../runtime/events.ts';

export const DEFAULT_RUNS = 1000;
export const MAX_RUNS = 1_000_000;
export const WORDS_A_MINUTE = 200;
/** What an ending without a name is called. No name can hold brackets. */
export const UNNAMED = '(unnamed)';

export interface Reading {
  words: number;
  route: Route;
}

export const LENGTHS = ['shortest', 'typical', 'longest'] as const;

export interface EndingTally {
  name: string;
  title?: string;
  readers: number;
  /** Absent if nobody got there. The typical reading is the median. */
  readings?: Record<(typeof LENGTHS)[number], Reading>;
}

export interface Trouble {
  code: Fault['code'] | 'unfinished';
  message: string;
  readers: number;
  /** The shortest that a reader took. */
  route: Route;
}

/** Lines in a row that equally few readers saw. */
export interface RarePassage {
  text: string;
  lines: number;
  readers: number;
}

export interface Playtest<Where = Spot> {
  /** Fewer than were asked for if time ran out. */
  runs: number;
  seed: number;
  /** How many lines were played, by all readers together. */
  lines: number;
  /** The endings that were reached. */
  endings: Record<string, number>;
  /** Every ending, the most frequent first. */
  byEnding: (EndingTally & Where)[];
  troubles: (Trouble & Where)[];
  /** The rarest, out of `rareTotal`. */
  rare: (RarePassage & Where)[];
  rareTotal: number;
  coverage: { seen: number; total: number };
}

export function placed<Where>(report: Playtest, where: (spot: Spot) => Where): Playtest<Where> {
  const place = <Row extends Spot>(rows: Row[]): (Row & Where)[] => rows.map((row) => ({ ...row, ...where(row) }));
  return { ...report, byEnding: place(report.byEnding), troubles: place(report.troubles), rare: place(report.rare) };
}

export function readingTime(words: number): string {
  const seconds = Math.round((words / WORDS_A_MINUTE) * 60);
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return `${seconds} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Never rounds some readers to none, nor to all. */
export function share(part: number, whole: number): string {
  const percent = Math.round((100 * part) / whole);
  if (percent === 0 && part > 0) return '<1%';
  return percent === 100 && part < whole ? '>99%' : `${percent}%`;
}
