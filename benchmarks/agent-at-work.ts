import { randomBytes } from 'node:crypto';
import { DEFAULT_PERMISSIONS } from '../shared/contract/channel.ts';
import { findWay } from '../electron/prover/checkup.ts';
import { sampleCall, type Subjects } from '../electron/tools/testing/sample-calls.ts';
import type { Connection } from './connect.ts';

const PICTURE_BYTES = 100_000;
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const DONE = { status: 'done', outcome: 'Done.', changed: [], checks: [], links: [] };

interface AgentAtWork {
  story: Subjects;
  /** Throws if the call is refused. */
  call: (name: string, args: object) => Promise<object>;
  nextCommand: () => Promise<void>;
  /** Saves a route through the first chapter as a story test. */
  saveTest: () => Promise<void>;
  sampleOf: (name: string) => Promise<object>;
  /** Adds a line to the scene. */
  edit: () => Promise<object>;
}

/** An agent in the middle chapter of a generated story, which gains what it lacks: a note and a picture with bytes. */
export async function putToWork({ project, channels, agent }: Connection): Promise<AgentAtWork> {
  async function call(name: string, args: object) {
    const result = await agent.work(name, { version: project.version, ...args });
    if (result.isError) throw new Error(`${name} was refused: ${result.message}`);
    return result;
  }
  async function nextCommand(): Promise<void> {
    if (agent.commandId) await agent.report('result', 'Done.', DONE);
    channels.send('Work', {});
    await agent.wait();
  }
  channels.setPermissions({ scopes: { ...DEFAULT_PERMISSIONS.scopes, delete: true }, ask: 'never' });
  await nextCommand();

  const { chapters, characters } = await project.story.outline();
  const parts = chapters.filter(({ file }) => file.endsWith('-part.story'));
  const { file, scenes } = parts[Math.floor(parts.length / 2)]!;
  const bytes = Buffer.concat([Buffer.from(PIXEL, 'base64'), randomBytes(PICTURE_BYTES)]);
  const story: Subjects = {
    file,
    line: scenes[0]!.line + 1,
    phrase: 'These words are said once.',
    scene: scenes[0]!.name,
    laterScene: scenes.at(-1)!.name,
    speaker: characters[0]!.name,
    spareChapter: parts.at(-1)!.file,
    note: 'world',
    picture: 'assets/backgrounds/photo.png',
    music: project.assets().find(({ kind }) => kind === 'music')!.file,
    base64: bytes.toString('base64'),
    attachment: (await channels.attach('photo.png', bytes)).id,
  };
  const addLine = (find: string, line: string) =>
    call('edit_script', { edits: [{ file, find, replace: `${find}  ${line}\n` }] });
  await addLine(`scene ${story.scene}\n`, `${story.speaker}: ${story.phrase}`);
  await call('add_asset', { file: story.picture, base64: story.base64 });
  await call('write_note', {
    file: story.note,
    text: 'It always rains on the harbour, and nobody minds.\n'.repeat(200),
  });

  async function saveTest(): Promise<void> {
    const [first] = parts;
    const { way } = await findWay(project, { file: first!.file, line: first!.scenes.at(-1)!.line + 1, seconds: 10 });
    const { text } = await project.story.testOfRoute(way!.route);
    const edits = [{ kind: 'create', file: 'tests/first.route', text }] as const;
    project.commit({ origin: { kind: 'writer' }, version: project.version, label: 'Save a test', edits });
  }

  return {
    story,
    call,
    nextCommand,
    saveTest,
    sampleOf: (name) => sampleCall(name, story, call),
    edit: () => addLine(`${story.phrase}\n`, `> One more line, at version ${project.version}.`),
  };
}
