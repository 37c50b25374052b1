import { cpSync } from 'node:fs';
import { percentile, type Fixture, type Row } from '../benchmark.ts';
import { runProcess, script } from '../measure-process.ts';
import type { Timings } from '../processes/edit-project.ts';

/** The real project store and story worker, without the window. */
export function editing({ dir, seed }: Fixture): Row[] {
  const copy = `${dir}-edited`;
  cpSync(dir, copy, { recursive: true });
  const { stdout } = runProcess([script('edit-project.ts'), copy, `${dir}-home`, String(seed)]);
  const timings: Timings = JSON.parse(stdout);
  const row = (job: string, ours: keyof Timings, name: string, floor: keyof Timings, share = 0.5): Row => ({
    job,
    ours: { milliseconds: percentile(timings[ours].samples, share), megabytes: timings[ours].megabytes },
    beside: { name, milliseconds: percentile(timings[floor].samples, share) },
  });
  const edit = (job: string, step: keyof Timings): Row => ({
    ...row(`${job} → diagnostics, p95`, step, 'echo from a worker', 'roundTrip', 0.95),
    target: { milliseconds: 10 },
  });
  return [
    row('open a project', 'opening', 'read its chapters', 'reading'),
    row('open → diagnostics', 'checked', 'read its chapters', 'reading'),
    edit('keystroke', 'keystroke'),
    edit('scene rename', 'structural'),
    row('replace a common word', 'replacing', 'read its chapters', 'reading'),
    row('replace a common word, longest stall', 'replacing stall', 'the whole job', 'replacing'),
    row('add an asset of 50 MB, longest stall', 'adding stall', 'write it at one go', 'copying'),
  ];
}
