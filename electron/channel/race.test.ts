import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, onTestFinished, test } from 'vitest';
import { signIn } from '../../e2e/testing/agent.ts';
import { startServer } from '../mcp/server.ts';
import { listTools } from '../tools/catalogue.ts';
import { DONE, openChannels, STORY } from './testing/channel.ts';

const AGENTS = 8;
const COMMANDS = 10_000;
const WRITE_EVERY = 25;
const DROP_EVERY = 37;
const REPEAT_EVERY = 29;
/** Commands go out in bursts, so that agents race both for a backlog and from waiting polls. */
const BURST = 100;

const noteOf = (agent: number) => `notes/agent-${agent}.md`;

test('eight agents claim each command once and land each write once, whatever is dropped or repeated', async () => {
  const notes = Array.from({ length: AGENTS }, (_, agent) => [noteOf(agent), 'END\n']);
  const { channels, db, project, read } = await openChannels({ ...STORY, ...Object.fromEntries(notes) });

  // A call to be dropped is cut by its client either as it reaches the inbox, or once it has been carried out.
  const doomed = new Map<string, { drop(): Promise<void>; early: boolean }>();
  const call = async (name, input, caller) => {
    const doom = doomed.get(input.seat);
    doomed.delete(input.seat);
    const answer = channels.call(name, input, caller);
    if (doom && !doom.early) await answer;
    await doom?.drop();
    return answer;
  };
  const server = await startServer(db, { list: listTools, call }, 0);
  onTestFinished(() => server.close());
  const connect = (number: string) =>
    server.signIns.decide(server.signIns.waiting().find((waiting) => waiting.number === number).id, true);

  const sent: string[] = [];
  const sendBurst = () => {
    for (let count = 0; count < BURST && sent.length < COMMANDS; count++) {
      sent.push(channels.send(String(sent.length), {}).id);
    }
  };
  const claims: string[] = [];
  channels.on('update', (update) => {
    if (update.type === 'command' && update.command.state === 'claimed') claims.push(update.command.id);
  });
  const received: string[] = [];
  const written = notes.map((): string[] => []);
  let finished = 0;
  let drops = 0;

  async function work(agent, index: number) {
    async function drop(early: boolean, act: () => Promise<unknown>) {
      doomed.set(agent.seat, { early, drop: () => agent.reconnect() });
      await expect(act()).rejects.toThrow('Connection closed');
      await agent.connected;
      drops++;
    }
    for (let turn = 1; ; turn++) {
      if (turn % DROP_EVERY === 0) await drop(turn % 2 === 0, () => agent.wait());
      const { cursor } = agent;
      const { status, command } = await agent.wait();
      if (status === 'ended') return;
      if (status === 'idle') continue;
      received.push(command.id);
      const number = Number(command.text);
      if (number % WRITE_EVERY === 0) {
        const line = `Job ${number}.`;
        const edit = { version: project.version, file: noteOf(index), find: 'END', text: `${line}\nEND` };
        await drop(number % 2 === 0, () => agent.work('write_note', edit));
        expect(await agent.work('write_note', edit)).toMatchObject({ status: 'applied' });
        written[index].push(line);
      }
      if (number % REPEAT_EVERY === 0) {
        expect(await agent.call('wait_for_builder_command', { cursor })).toMatchObject({ repeat: true, command });
      }
      const report = () => agent.report('result', 'Done.', DONE);
      if (number % DROP_EVERY === 0) await drop(number % 2 === 0, report);
      expect((await report()).status).toBe('recorded');
      if (++finished === COMMANDS) channels.end();
      else if (finished === sent.length) sendBurst();
    }
  }

  const agents = [];
  for (let index = 0; index < AGENTS; index++) {
    const agent = await signIn(server.address, connect, `Agent ${index}`);
    onTestFinished(() => agent.close());
    await agent.join(channels.invite(server.address));
    agents.push(withReconnect(agent, server.address));
  }
  const { version } = project;
  sendBurst();
  await Promise.all(agents.map(work));

  expect(claims).toEqual(sent);
  expect(received.toSorted()).toEqual(sent.toSorted());
  const count = (where: string) => db.prepare(`SELECT count(*) FROM ${where}`).pluck().get();
  expect(count("commands WHERE state = 'done'")).toBe(COMMANDS);
  expect(count("events WHERE body ->> 'type' = 'result'")).toBe(COMMANDS);
  expect(project.version - version).toBe(COMMANDS / WRITE_EVERY);
  for (const [index, lines] of written.entries()) expect(read(noteOf(index))).toBe([...lines, 'END\n'].join('\n'));
  expect(drops).toBeGreaterThan(COMMANDS / WRITE_EVERY);
}, 600_000);

/** Closing the SDK's client tears down the sockets of its open calls. */
function withReconnect(agent, address: string) {
  const requestInit = { headers: { authorization: `Bearer ${agent.credentials.tokens.access_token}` } };
  const reopen = async () => {
    await agent.client.close();
    await agent.client.connect(new StreamableHTTPClientTransport(new URL(address), { requestInit }));
  };
  return Object.assign(agent, { reconnect: () => (agent.connected = reopen()) });
}
