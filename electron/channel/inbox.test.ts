import { expect, onTestFinished, test, vi } from 'vitest';
import { Project } from '../project/project.ts';
import { makeProjectFolder } from '../project/testing/projects.ts';
import { ADDRESS, atWork, DONE, ONE, openChannels, reopenChannels, STORY } from './testing/channel.ts';

function travel(ms: number) {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + ms);
  onTestFinished(() => clock.mockRestore());
}

test('a waiting poll is woken by a command, which carries its context as untrusted', async () => {
  const { channels, join } = await openChannels();
  const waiting = (await join()).use('wait_for_builder_command', { cursor: 0 });
  expect(channels.state().seats).toMatchObject([{ presence: 'listening' }]);
  const context = { page: 'Script', file: ONE, selection: { fromLine: 4, toLine: 4, text: 'music calm' } };
  const { id } = channels.send('Replace the music', context);
  expect(await waiting).toMatchObject({
    status: 'command',
    cursor: 1,
    repeat: false,
    command: { id, text: 'Replace the music', context: { ...context, untrusted: expect.any(String) } },
  });
});

test('a poll comes back idle when its time is up, and a quiet agent turns silent', async () => {
  const { channels, join } = await openChannels(STORY, { holdMs: 5, silenceMs: 20 });
  expect(await (await join()).use('wait_for_builder_command', { cursor: 0 })).toMatchObject({
    status: 'idle',
    cursor: 0,
  });
  await vi.waitUntil(() => channels.state().seats[0]!.presence === 'silent');
});

test('an old cursor gets the same command as a repeat, with its changes, until it is finished', async () => {
  const { channels, poll, edit, report, commandId } = await atWork();
  const next = channels.send('Next', {});
  const { version } = await edit('Hello.', 'Hi.');
  expect(await poll(0)).toMatchObject({
    repeat: true,
    command: { id: commandId },
    changes: [{ version, files: [ONE] }],
  });
  expect((await poll(1)).status).toBe('idle');
  await report('result', { summary: DONE });
  expect(await poll(0)).toMatchObject({ cursor: 2, repeat: false, command: { id: next.id } });
  expect(await poll(9)).toMatchObject({ status: 'error', message: expect.stringContaining('Poll again with 2') });
});

test('racing agents claim each command once', async () => {
  const { channels, join } = await openChannels();
  const agents = await Promise.all(['a', 'b', 'c', 'd'].map((client) => join(client)));
  const sent = Array.from({ length: 40 }, (_, index) => channels.send(`Job ${index}`, {}).id);
  const claimed: string[] = [];
  await Promise.all(
    agents.map(async ({ poll, use }) => {
      for (let mail = await poll(0); mail.status === 'command'; mail = await poll(mail.cursor)) {
        claimed.push(mail.command.id);
        await use('report_builder_event', { commandId: mail.command.id, type: 'result', text: 'Done', summary: DONE });
      }
    }),
  );
  expect(claimed.sort()).toEqual(sent.sort());
});

test('a poll that was abandoned claims nothing', async () => {
  const { channels, join, stateOf } = await openChannels();
  const hangUp = new AbortController();
  const waiting = (await join()).use('wait_for_builder_command', { cursor: 0 }, hangUp.signal);
  hangUp.abort();
  const { id } = channels.send('Job', {});
  await waiting;
  expect(stateOf(id)).toBe('queued');
});

test('an answer reaches the agent within the same command', async () => {
  const { channels, poll, report, commandId, stateOf } = await atWork();
  expect(() => channels.answer(commandId, 'Early')).toThrow('not waiting');
  await report('question', { options: ['Calm', 'Storm'] });
  expect(stateOf(commandId)).toBe('waiting-for-answer');
  channels.answer(commandId, 'Storm');
  expect(await poll(1)).toMatchObject({ status: 'answer', cursor: 2, commandId, answer: 'Storm' });
  expect(stateOf(commandId)).toBe('working');
});

test('a result needs a summary, a fuller one after a write, and is kept once', async () => {
  const { channels, edit, report, commandId, stateOf } = await atWork();
  expect((await report('result')).message).toContain('needs a summary');
  await edit('Hello.', 'Hi.');
  const brief = { status: 'done', outcome: 'Did it.' };
  expect((await report('result', { summary: brief })).message).toContain('changed, checks, links');
  await report('result', { summary: DONE });
  expect(await report('result', { summary: DONE })).toMatchObject({ status: 'recorded', repeat: true });
  expect(channels.conversation().events.filter(({ type }) => type === 'result')).toHaveLength(1);
  expect(stateOf(commandId)).toBe('done');
});

test('a claim moves only when the writer hands it on', async () => {
  const { channels, join, poll, edit, commandId } = await atWork();
  const other = await join('other');
  expect((await other.poll(0)).status).toBe('idle');
  channels.handOn(commandId);
  expect((await other.poll(0)).command.id).toBe(commandId);
  expect(await poll(0)).toMatchObject({ status: 'cancelled', commandId });
  expect((await edit('Hello.', 'Hi.')).status).toBe('blocked');
});

test('the same client resumes a command in a new chat, and the old chat loses the seat', async () => {
  const { channels, join, use, commandId } = await atWork();
  expect(channels.resumePrompt(commandId, ADDRESS)).toContain(commandId);
  expect((await join('other', commandId)).joined.status).toBe('blocked');
  const again = await join('client', commandId);
  expect(await again.poll(again.joined.cursor)).toMatchObject({ repeat: true, command: { id: commandId } });
  expect((await use('get_outline')).status).toBe('blocked');
});

test('the prompt, seats, cursors, approvals and conversation survive a restart', async () => {
  const first = await atWork();
  first.permit({}, 'always');
  await first.briefly('edit_script', first.editing('Hello.', 'Hi.'));
  const [prompt, conversation] = [first.channels.invite(ADDRESS), first.channels.conversation()];
  await first.quit();

  const { channels, call, approval, read } = await reopenChannels(first.root, first.home);
  expect(channels.invite(ADDRESS)).toBe(prompt);
  expect(channels.conversation()).toEqual(conversation);
  await channels.decide({ id: (await approval()).id, allow: true });
  expect(read(ONE)).toContain('ada: Hi.');
  expect(await call('wait_for_builder_command', { seat: first.seat, cursor: 1 })).toMatchObject({
    status: 'approval',
    result: { status: 'applied' },
  });
});

test('a seat works only for its own client, and is never stored', async () => {
  const { call, seat, db } = await atWork();
  expect((await call('get_outline', { seat }, 'other')).status).toBe('blocked');
  expect(JSON.stringify(db.prepare('SELECT * FROM seats').all())).not.toContain(seat);
});

test('ending the channel ends polls, commands, the code and the seat', async () => {
  const { channels, call, code, use, commandId, stateOf } = await atWork();
  const old = code();
  const waiting = use('wait_for_builder_command', { cursor: 1 });
  channels.end();
  expect((await waiting).status).toBe('ended');
  expect(stateOf(commandId)).toBe('cancelled');
  expect(code()).not.toBe(old);
  expect((await call('join_builder_channel', { code: old })).status).toBe('blocked');
  expect((await use('read_script', { file: ONE })).status).toBe('blocked');
});

test('a code expires after twelve idle hours, counted from its last use', async () => {
  const { channels, poll } = await atWork();
  for (const _ of [1, 2]) {
    travel(11 * 3_600_000);
    expect((await poll(1)).status).toBe('idle');
  }
  travel(12 * 3_600_000);
  expect((await poll(1)).status).toBe('ended');
  expect(channels.state().open).toBe(false);
});

test('wrong codes lock out only their own client, for a minute', async () => {
  const { call, code, join } = await openChannels();
  for (let guess = 0; guess < 10; guess++) await call('join_builder_channel', { code: `GR-${guess}` }, 'typo');
  expect((await join('typo')).joined.message).toContain('Too many');
  expect(await call('join_builder_channel', { code: ` ${code().toLowerCase()} ` })).toHaveProperty('seat');
  travel(60_000);
  expect((await join('typo')).joined).toHaveProperty('seat');
});

test('nothing of the project leaves while Read is off', async () => {
  const { channels, join, permit, report } = await atWork();
  await report('result', { text: 'Ada now ticks', summary: DONE });
  permit({ read: false });
  channels.send('Next', { file: ONE, selection: { fromLine: 5, toLine: 5, text: 'ada: Hello.' } });
  const agent = await join('other');
  const mail = await agent.poll(0);
  expect(mail.command.text).toBe('Next');
  expect(JSON.stringify([agent.joined, mail])).not.toMatch(/Hello|ticks|01\.story|world\.md/);
});

test('a seat whose project is not the open one is told so', async () => {
  const { channels, db, use, poll, permit } = await atWork();
  permit({ delete: true });
  const other = await Project.open(makeProjectFolder(STORY), db);
  onTestFinished(() => other.close());
  channels.setProject(other);
  expect(channels.state()).toMatchObject({ open: false, seats: [], permissions: { scopes: { delete: false } } });
  expect((await use('read_script', { file: ONE })).message).toContain('not the one open');
  expect((await poll(0)).next).toContain('not the one open');
});

test('the conversation comes in pages, with the commands that each page mentions', async () => {
  const { channels, use, commandId } = await atWork();
  for (let count = 0; count < 200; count++) await use('get_language_guide');
  const latest = channels.conversation();
  expect(latest).toMatchObject({ more: true, commands: [{ id: commandId }] });
  const earlier = channels.conversation(latest.events[0]!.id);
  expect(earlier).toMatchObject({ more: false, events: [{ type: 'notice' }, { type: 'command' }] });
});
