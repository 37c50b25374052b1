export interface Fixture {
  /** A generated project, with the same story in story.ink. A benchmark that edits it works on a copy. */
  dir: string;
  words: number;
  seed: number;
}

export interface Figure {
  milliseconds: number;
  /** The peak resident memory of the process. */
  megabytes?: number;
}

/** The most that a job may take. `ratio` and `memoryRatio` are ours over the peer's or the floor's. */
export type Target = Partial<Figure> & { ratio?: number; memoryRatio?: number };

export interface Row {
  /** The same at every size. */
  job: string;
  ours: Figure;
  /** A peer that does the same job, or the floor under it. */
  beside: Figure & { name: string };
  /** It is held against the largest story whose row has one. */
  target?: Target;
  /** What came of the job, where time alone does not say. */
  note?: string;
}

export type Benchmark = (fixture: Fixture) => Row[] | Promise<Row[]>;

export function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1]!;
}

/** The milliseconds that some work takes. */
export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}
