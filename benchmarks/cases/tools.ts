import { cpSync } from 'node:fs';
import { catalogue } from '../../electron/tools/catalogue.ts';
import type { Subjects } from '../../electron/tools/testing/sample-calls.ts';
import { putToWork } from '../agent-at-work.ts';
import { timed, type Fixture, type Row } from '../benchmark.ts';
import { connect, inOwnProcess, medianCall } from '../connect.ts';
import { FSYNCS_A_WRITE } from '../floor.ts';

const ROUNDS = 21;
/** A slow tool gets fewer rounds. */
const MS_A_ROW = 500;

/** Search and proof take as long as the story is, so they have no target. */
const SEARCHES = ['find_text', 'ast_search'];
const PROOFS = ['prove_story', 'find_route', 'playtest_story'];
/** These come last, so that the prover's thread and a translation are in no other row's memory. */
const LAST = ['run_story_tests', ...PROOFS, 'write_translations'];

/** Calls that take another way through a tool than its sample does. */
const OTHER_FORMS: Record<string, [form: string, args: (story: Subjects) => object]> = {
  read_script: ['a scene', ({ scene }) => ({ scene })],
  get_outline: ['a chapter', ({ file }) => ({ file })],
  list_assets: ['by words', () => ({ kind: 'music', contains: 'tune' })],
  trace_story: ['impact', ({ scene }) => ({ target: scene })],
};

export const tools = inOwnProcess(import.meta.url);

/** Every tool that reads or edits. Only the window can draw, so view_stage is timed up to its camera. */
export async function measure({ dir }: Fixture): Promise<Row[]> {
  const copy = `${dir}-tools`;
  cpSync(dir, copy, { recursive: true });
  const camera = async () => ({ jpeg: '', overflows: [], assetProblems: [] });
  await using connection = await connect(copy, { camera });
  const { project, floor } = connection;
  const { story, call, sampleOf, edit, nextCommand, saveTest } = await putToWork(connection);

  async function row(job: string, name: string, prepare: () => Promise<object>, fsyncs = 0): Promise<Row> {
    await nextCommand();
    const samples: number[] = [];
    for (const end = performance.now() + MS_A_ROW; samples.length < ROUNDS && performance.now() < end;) {
      const args = await prepare();
      const { version } = project;
      await floor.sample();
      samples.push(await timed(() => call(name, args)));
      if (project.version === version) continue;
      project.undo();
      await project.problems();
    }
    return { job, ours: medianCall(samples), beside: floor.beside(fsyncs) };
  }

  async function reading(job: string, name: string, prepare: () => Promise<object>): Promise<Row[]> {
    const afterEdit = () => row(`${job}, after an edit`, name, () => prepare().finally(edit));
    if (PROOFS.includes(name)) return [await afterEdit()];
    await call(name, await prepare());
    const target = SEARCHES.includes(name) ? undefined : { ratio: 5 };
    return [await row(job, name, prepare), await afterEdit()].map((each) => ({ ...each, target }));
  }

  const rows: Row[] = [];
  for (const tool of catalogue.toSorted((a, b) => LAST.indexOf(a.name) - LAST.indexOf(b.name))) {
    const { name } = tool;
    if ('talk' in tool || 'publishes' in tool) continue;
    if (name === 'run_story_tests') await saveTest();
    if (name === 'write_translations')
      await call(name, { language: 'fr', lines: [{ id: 'story:title', text: 'Titre' }] });
    const sample = () => sampleOf(name);
    rows.push(
      ...('read' in tool ? await reading(name, name, sample) : [await row(name, name, sample, FSYNCS_A_WRITE)]),
    );
    const [form, args] = OTHER_FORMS[name] ?? [];
    if (args) rows.push(...(await reading(`${name}, ${form}`, name, async () => args(story))));
  }
  return rows;
}
