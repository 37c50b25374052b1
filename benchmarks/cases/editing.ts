import { cpSync } from 'node:fs';
import { percentile, type Fixture, type Row } from '../benchmark.ts';
import { runProcess, script } from '../measure-process.ts';
import type { Timings } from '../processes/edit-project.ts';

/** The real project store and story worker, without the window. */
export function editing({ dir, seed }: Fixture): Row[] {
  const copy = `${dir}-edited`;
  cpSync(dir, copy, { recursive: true });
  const { stdout, megabytes } = runProcess([script('edit-project.ts'), copy, `${dir}-home`, String(seed)]);
  const timings: Timings = JSON.parse(stdout);
  const row = (job: string, ours: number[], name: string, floor: number[], share = 0.5): Row => ({
    job,
    ours: { milliseconds: percentile(ours, share), megabytes },
    beside: { name, milliseconds: percentile(floor, share) },
  });
  const edit = (job: string, samples: number[]): Row => ({
    ...row(`${job} → diagnostics, p95`, samples, 'echo from a worker', timings.roundTrip, 0.95),
    target: { milliseconds: 10 },
  });
  return [
    row('open a project', timings.opening, 'read its chapters', timings.reading),
    row('open → diagnostics', timings.checked, 'read its chapters', timings.reading),
    edit('keystroke', timings.keystroke),
    edit('scene rename', timings.structural),
    row('replace a common word', timings.replacing, 'read its chapters', timings.reading),
    row('replace a common word, longest stall', timings['replacing stall'], 'the whole job', timings.replacing),
    row('add an asset of 50 MB, longest stall', timings['adding stall'], 'write it at one go', timings.copying),
  ];
}
