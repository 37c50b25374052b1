import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Report } from '../../shared/import/imported.ts';
import type { Fixture, Row } from '../benchmark.ts';
import { CLI, medianOf, runProcess, script } from '../measure-process.ts';
import { asRenpy } from '../stories/as-renpy.ts';
import { writeFiles } from '../stories/generate.ts';
import { plot } from '../stories/plot.ts';

const RENPY_MS_A_WORD = 5000 / 500_000;

/** The built CLI imports one story from Ren'Py and from ink. */
export function imports({ dir, words, seed }: Fixture): Row[] {
  const scratch = mkdtempSync(join(tmpdir(), 'greenroom-import-'));
  const [game, ink] = [join(scratch, 'game'), join(dir, 'story.ink')];

  // A long run is steady enough by itself.
  const times = words > 100_000 ? 1 : 3;

  function imported(source: string): Pick<Row, 'ours' | 'note'> {
    const runs = Array.from({ length: times }, () =>
      runProcess([CLI, 'import', source, mkdtempSync(join(scratch, 'out-')), '--json']),
    );
    const { stdout, ...ours } = runs.sort((a, b) => a.milliseconds - b.milliseconds)[times >> 1]!;
    const { statements, skipped } = JSON.parse(stdout) as Report;
    return { ours, note: `${statements.toLocaleString('en')} statements, ${skipped.length} skipped` };
  }

  try {
    writeFiles(asRenpy(plot(words, seed)), game);
    return [
      {
        job: "import Ren'Py, whole process",
        ...imported(game),
        target: { milliseconds: Math.max(words, 500_000) * RENPY_MS_A_WORD },
        beside: { name: 'check of the same story', ...medianOf(times, [CLI, 'check', dir]) },
      },
      {
        job: 'import ink, whole process',
        ...imported(ink),
        beside: { name: 'inkjs compiles it', ...medianOf(times, [script('compile-ink.js'), ink]) },
      },
    ];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
