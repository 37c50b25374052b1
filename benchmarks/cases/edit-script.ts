import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { timed, type Fixture, type Row } from '../benchmark.ts';
import { connect, inOwnProcess, medianCall } from '../connect.ts';
import { FSYNCS_A_WRITE } from '../floor.ts';

const ROUNDS = 40;
const FILE = 'chapters/999-edited.story';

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

export const editScript = inOwnProcess(import.meta.url);

export async function measure({ dir }: Fixture): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [index, shape] of SHAPES.entries()) rows.push(await edit(dir, `${dir}-edit-script-${index}`, shape));
  return rows;
}

async function edit(dir: string, copy: string, shape: Shape): Promise<Row> {
  cpSync(dir, copy, { recursive: true, filter: (path) => !shape.hasWarnings || path !== join(dir, 'assets') });
  writeFileSync(join(copy, FILE), chapterOf(shape));
  await using connection = await connect(copy);
  const { project, channels, agent, floor } = connection;
  channels.send('Edit', {});
  await agent.wait();
  const standing = (await project.story.diagnostics()).diagnostics.length;

  const samples: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    // Each edit brings one new error, which its result must hold.
    const line = Math.floor((round / ROUNDS) * shape.scenes * shape.linesEach);
    const edits = [{ file: FILE, find: `> Sentence ${line} of`, replace: `nobody${round}: Sentence ${line} of` }];
    const milliseconds = await timed(async () => {
      const result = await agent.work('edit_script', { version: project.version, edits });
      if (result.diagnostics?.length !== 1) throw new Error(`Wrong result: ${JSON.stringify(result)}`);
    });
    samples.push(milliseconds);
    await floor.sample();
  }
  return {
    job: `edit_script → diagnostics, ${shape.name}`,
    ours: medianCall(samples),
    beside: floor.beside(FSYNCS_A_WRITE),
    target: { ratio: 10 },
    note: `standing warnings: ${standing}`,
  };
}

function chapterOf({ scenes, linesEach }: Shape): string {
  let serial = 0;
  const line = (): string =>
    `  > Sentence ${serial} of a chapter that goes on. ^z${(serial++).toString(36).padStart(5, '0')}\n`;
  const scene = (index: number): string =>
    `scene edited_${index}\n${Array.from({ length: linesEach }, line).join('')}  end\n`;
  return Array.from({ length: scenes }, (_, index) => scene(index)).join('\n');
}
