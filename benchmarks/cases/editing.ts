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
  const edits = (job: string, samples: number[]): Row[] =>
    [50, 95].map((rank) =>
      row(`${job} → diagnostics, p${rank}`, samples, 'echo from a worker', timings.roundTrip, rank / 100),
    );
  return [
    row('open a project', timings.opening, 'read its chapters', timings.reading),
    row('open → diagnostics', timings.checked, 'read its chapters', timings.reading),
    ...edits('keystroke', timings.keystroke),
    ...edits('scene rename', timings.structural),
  ];
}
