import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Channels } from '../../electron/channel/channels.ts';
import { Project } from '../../electron/project/project.ts';
import { openDatabase } from '../../electron/storage/database.ts';
import { percentile, timed, type Fixture, type Row } from '../benchmark.ts';
import { connect } from '../connect.ts';
import { startFloor } from '../floor.ts';

const ROUNDS = 40;
const FILE = 'chapters/999-edited.story';
/** One for the journal, and one for the chapter. */
const FSYNCS_A_WRITE = 2;

interface Shape {
  name: string;
  scenes: number;
  linesEach: number;
  /** Without its assets, every staging line of the story has a warning. */
  hasWarnings?: true;
}

const SHAPES: Shape[] = [
  { name: 'ordinary chapter', scenes: 10, linesEach: 50 },
  { name: 'standing warnings', scenes: 10, linesEach: 50, hasWarnings: true },
  { name: '20,000-line chapter', scenes: 400, linesEach: 50 },
  { name: '20,000-line scene', scenes: 1, linesEach: 20_000 },
];

/** A real client over HTTP, through sign-in, gate, store and worker, without the window. */
export async function tools({ dir }: Fixture): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [index, shape] of SHAPES.entries()) rows.push(...(await measure(dir, `${dir}-tools-${index}`, shape)));
  return rows;
}

async function measure(dir: string, copy: string, shape: Shape): Promise<Row[]> {
  cpSync(dir, copy, { recursive: true, filter: (path) => !shape.hasWarnings || path !== join(dir, 'assets') });
  writeFileSync(join(copy, FILE), chapterOf(shape));
  const db = openDatabase(`${copy}-home`);
  const project = await Project.open(copy, db);
  const channels = new Channels(db);
  channels.setProject(project);
  const { server, agent } = await connect(db, channels);
  channels.send('Edit', {});
  await agent.wait();
  const standing = (await project.story.diagnostics()).diagnostics.length;
  const floor = await startFloor(`${copy}-floor`);

  const reads = {
    'read_script, a file': ['read_script', { file: FILE }],
    'read_script, a scene': ['read_script', { scene: 'edited_0' }],
    get_outline: ['get_outline', {}],
    find_text: ['find_text', { text: 'Sentence 77 ' }],
    check_story: ['check_story', {}],
    list_assets: ['list_assets', {}],
  } as const;
  const samples: { job: string; milliseconds: number }[] = [];
  const writing = `edit_script → diagnostics, ${shape.name} (${standing} warnings)`;
  for (let round = 0; round < ROUNDS; round++) {
    // Each edit brings one new error, which its result must hold.
    const line = Math.floor((round / ROUNDS) * shape.scenes * shape.linesEach);
    const edits = [{ file: FILE, find: `> Sentence ${line} of`, replace: `nobody${round}: Sentence ${line} of` }];
    const milliseconds = await timed(async () => {
      const result = await agent.work('edit_script', { version: project.version, edits });
      if (result.diagnostics?.length !== 1) throw new Error(`Wrong result: ${JSON.stringify(result)}`);
    });
    samples.push({ job: writing, milliseconds });
    await floor.sample();
    for (const [job, [tool, input]] of shape === SHAPES[0] ? Object.entries(reads) : []) {
      const milliseconds = await timed(async () => {
        if ((await agent.call(tool, input)).isError) throw new Error(`${job} was refused.`);
      });
      samples.push({ job: `${job}, after a write`, milliseconds });
    }
  }

  await Promise.all([agent.close(), floor.close()]);
  channels.close();
  await Promise.all([server.close(), project.close()]);
  db.close();
  return [...Map.groupBy(samples, ({ job }) => job)].map(([job, taken]) => ({
    job,
    ours: {
      milliseconds: percentile(
        taken.map(({ milliseconds }) => milliseconds),
        0.5,
      ),
    },
    beside: floor.beside(job === writing ? FSYNCS_A_WRITE : 0),
  }));
}

function chapterOf({ scenes, linesEach }: Shape): string {
  let serial = 0;
  const line = (): string =>
    `  > Sentence ${serial} of a chapter that goes on. ^z${(serial++).toString(36).padStart(5, '0')}\n`;
  const scene = (index: number): string =>
    `scene edited_${index}\n${Array.from({ length: linesEach }, line).join('')}  end\n`;
  return Array.from({ length: scenes }, (_, index) => scene(index)).join('\n');
}
