import { onTestFinished, vi } from 'vitest';
import { DEFAULT_PERMISSIONS, type ChannelUpdate, type Permissions } from '../../../shared/contract/channel.ts';
import { openFolder, makeProjectFolder } from '../../project/testing/projects.ts';
import { sampleCall } from '../../tools/testing/sample-calls.ts';
import { Channels, type ChannelOptions } from '../channels.ts';

export const ADDRESS = 'http://127.0.0.1:1/mcp';
export const ONE = 'chapters/01.story';
export const TWO = 'chapters/02.story';
export const DONE = { status: 'done', outcome: 'Did it.', changed: [], checks: [], links: [] };

export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const WAV = Buffer.from('RIFF\0\0\0\0WAVEfmt ');

export const ATTIC = ['Dust', 'A trunk', 'Old letters', 'A key', 'A moth', 'Rain above'].map(
  (text) => `  > ${text}.\n`,
);

export const STORY = {
  [ONE]:
    'character ada "Ada"\n\nscene hall\n  music calm\n  ada: Hello.\n  > The clock ticks.\n  > Nobody comes.\n  jump attic\n\n' +
    `scene attic\n${ATTIC.join('')}  jump garden\n`,
  [TWO]: 'scene garden\n  background lawn\n  > Roses.\n  > Thorns.\n  end\n',
  'notes/world.md': '# World\n\nIt always rains.\n',
  'assets/music/calm.wav': WAV,
  'assets/music/storm.wav': WAV,
  'assets/backgrounds/lawn.png': PNG,
};

const SUBJECTS = {
  file: ONE,
  line: 5,
  phrase: 'Hello.',
  scene: 'hall',
  laterScene: 'attic',
  speaker: 'ada',
  spareChapter: TWO,
  note: 'world',
  picture: 'assets/backgrounds/lawn.png',
  music: 'assets/music/storm.wav',
  base64: PNG.toString('base64'),
};

/** Just the result's JSON, which tests read freely. */
// oxlint-disable-next-line typescript/no-explicit-any
export type Reply = any;

export function openChannels(files: Record<string, string | Uint8Array> = STORY, options: ChannelOptions = {}) {
  return reopenChannels(makeProjectFolder(files), undefined, options);
}

export async function reopenChannels(root: string, home?: string, options: ChannelOptions = {}) {
  const opened = await openFolder(root, home);
  const channels = new Channels(opened.db, options);
  onTestFinished(() => channels.close());
  channels.setProject(opened.project);
  const updates: ChannelUpdate[] = [];
  channels.on('update', (update) => updates.push(update));

  const raw = (name: string, args: unknown, clientId = 'client', signal?: AbortSignal) =>
    channels.call(name, args, { clientId, clientName: `Agent of ${clientId}`, signal });
  const call = async (...args: Parameters<typeof raw>): Promise<Reply> => (await raw(...args)).structuredContent;
  const code = () => /GR-[\w-]+/.exec(channels.invite(ADDRESS))![0];

  async function join(clientId = 'client', resume?: string) {
    const joined = await call('join_builder_channel', { code: code(), resume }, clientId);
    const use = (name: string, args = {}, signal?: AbortSignal) =>
      call(name, { seat: joined.seat, ...args }, clientId, signal);
    /** Gives up as soon as the call starts to wait, as a client does when its time runs out. */
    const briefly = (name: string, args = {}) => {
      const patience = new AbortController();
      setImmediate(() => patience.abort());
      return use(name, args, patience.signal);
    };
    const poll = (cursor: number) => briefly('wait_for_builder_command', { cursor });
    return { joined, seat: joined.seat as string, use, briefly, poll };
  }

  return {
    ...opened,
    channels,
    updates,
    raw,
    call,
    code,
    join,
    permit: (scopes: Partial<Permissions['scopes']>, ask: Permissions['ask'] = 'never') =>
      channels.setPermissions({ scopes: { ...DEFAULT_PERMISSIONS.scopes, ...scopes }, ask }),
    approval: () => vi.waitUntil(() => channels.state().approvals[0], { interval: 2, timeout: 10_000 }),
    stateOf: (id: string) => channels.conversation().commands.find((command) => command.id === id)?.state,
    async quit() {
      channels.close();
      await opened.project.close();
      opened.db.close();
    },
  };
}

/** An agent that has joined and taken a command. */
export async function atWork(files?: Record<string, string | Uint8Array>) {
  const room = await openChannels(files);
  const agent = await room.join();
  const commandId = room.channels.send('Tidy up', {}).id;
  await agent.poll(0);
  const stamped = (args: object) => ({ commandId, version: room.project.version, ...args });
  const write = (name: string, args: object) => agent.use(name, stamped(args));
  const editing = (find: string, replace: string, file = ONE) => stamped({ edits: [{ file, find, replace }] });
  const edit = (...args: Parameters<typeof editing>) => agent.use('edit_script', editing(...args));
  const report = (type: string, rest = {}) =>
    agent.use('report_builder_event', { commandId, type, text: 'Hm', ...rest });
  const sampleOf = async (name: string) =>
    sampleCall(name, { ...SUBJECTS, attachment: (await room.channels.attach('a.png', PNG)).id }, write);
  return { ...room, ...agent, commandId, stamped, write, editing, edit, report, sampleOf };
}
