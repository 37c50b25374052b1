import { cpSync } from 'node:fs';
import { ChangeSet } from '@codemirror/state';
import { commitLargePlan } from '../../electron/desktop/writer-change.ts';
import { Project } from '../../electron/project/project.ts';
import { openDatabase } from '../../electron/storage/database.ts';
import { counted } from '../../shared/counted.ts';
import type { Target } from '../../shared/story/references.ts';
import { percentile, timed, type Fixture, type Row } from '../benchmark.ts';
import { inOwnProcess } from '../connect.ts';
import { peakOf } from '../measure-process.ts';
import { seeded } from '../../shared/prover/testing/dice.ts';

const EDITS = 40;

export const graph = inOwnProcess(import.meta.url);

/** The real store and worker. Each question comes straight after a keystroke, so it includes the reparse. */
export async function measure({ dir, seed }: Fixture): Promise<Row[]> {
  cpSync(dir, `${dir}-graph`, { recursive: true });
  const db = openDatabase(`${dir}-graph-home`);
  const project = await Project.open(`${dir}-graph`, db);
  const { story } = project;
  const below = seeded(seed).below;
  const chapters = project.files('chapter').slice(1);

  async function afterEdits(ask: () => Promise<unknown>): Promise<number> {
    const samples: number[] = [];
    for (let edit = 0; edit < EDITS; edit++) {
      const file = chapters[below(chapters.length)]!;
      const text = project.text(file)!;
      const line = /^ {2}\w+: .*/m.exec(text.toString())!;
      const changes = ChangeSet.of({ from: line.index + line[0].length, insert: 'a' }, text.length);
      const edits = [{ kind: 'edit', file, changes } as const];
      project.commit({ origin: { kind: 'writer' }, version: project.version, label: 'Typing', typing: true, edits });
      samples.push(await timed(ask));
    }
    return percentile(samples, 0.95);
  }

  async function busiest(kind: 'character' | 'variable', among: { name: string }[]): Promise<[Target, number]> {
    const totals = await Promise.all(among.map(async ({ name }) => (await story.references({ kind, name })).total));
    const most = Math.max(...totals);
    return [{ kind, name: among[totals.indexOf(most)]!.name }, most];
  }

  const { characters, variables } = await story.cast();
  const [speaker, lines] = await busiest('character', characters);
  const [variable, uses] = await busiest('variable', variables);
  // The first save of a new project records all of it, which would land among the timings.
  project.settle();
  const beside = { name: 'reparse alone', milliseconds: await afterEdits(() => story.compiledScene('')) };
  const rows: Row[] = [];
  for (const [what, target, note] of [
    ['busiest character', speaker, counted(lines, 'use')],
    ['busiest variable', variable, counted(uses, 'use')],
    ['first scene', { kind: 'scene', name: project.manifest.start }, undefined],
  ] as const) {
    for (const question of ['references', 'impact'] as const) {
      const ours = { milliseconds: await afterEdits(() => story[question](target)), megabytes: peakOf() };
      rows.push({ job: `edit → ${question}, ${what}, p95`, ours, beside, target: { milliseconds: 20 }, note });
    }
  }

  const planning = await timed(() => story.renamed(speaker, 'renamed'));
  const milliseconds = await timed(async () =>
    commitLargePlan(project, 'Rename', await story.renamed(speaker, 'renamed')),
  );
  rows.push({
    job: 'rename a character',
    ours: { milliseconds, megabytes: peakOf() },
    beside: { name: 'its plan alone', milliseconds: planning },
    note: counted(lines, 'use'),
  });
  await project.close();
  db.close();
  return rows;
}
