import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { atWork, DONE, openChannels, reopenChannels, STORY } from './testing/channel.ts';

const queueOf = (channels) =>
  channels
    .conversation()
    .commands.filter(({ state }) => state === 'queued')
    .sort((a, b) => a.place - b.place)
    .map(({ id }) => id);

test('agents get the queue as the writer left it, after any moves, cancels and claims', async () => {
  const { channels, join } = await openChannels();
  const agent = await join();
  let cursor = 0;
  const step = fc.tuple(fc.constantFrom('send', 'send', 'move', 'move', 'cancel', 'claim'), fc.nat(), fc.nat());
  const model: string[] = [];
  const property = fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
    for (const [action, one, other] of steps) {
      if (action === 'send' || model.length === 0) {
        model.push(channels.send('Job', {}).id);
      } else if (action === 'claim') {
        const mail = await agent.poll(cursor);
        cursor = mail.cursor;
        const commandId = model.shift();
        expect(mail.command.id).toBe(commandId);
        await agent.use('report_builder_event', { commandId, type: 'result', text: 'Done', summary: DONE });
      } else {
        const [id] = model.splice(one % model.length, 1);
        const at = other % (model.length + 1);
        if (action === 'cancel') channels.cancel(id);
        else channels.reorder(id, model[at] ?? null);
        if (action === 'move') model.splice(at, 0, id);
      }
      expect(queueOf(channels)).toEqual(model);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('an edit reaches the agent if it comes before the claim, and is refused after it', async () => {
  const { channels, join } = await openChannels();
  const waiting = (await join()).use('wait_for_builder_command', { cursor: 0 });
  const { id } = channels.send('Frist', { page: 'Map' });
  channels.edit(id, { text: 'First' });
  expect((await waiting).command).toMatchObject({ text: 'First', context: { page: 'Map' } });
  expect(() => channels.edit(id, { text: 'Late' })).toThrow('already taken');
  expect(() => channels.reorder(id, null)).toThrow('already taken');
});

test('cancelling voids the approval and blocks later writes', async () => {
  const { channels, permit, edit, approval, commandId, project } = await atWork();
  const { version } = project;
  permit({}, 'always');
  const writing = edit('Hello.', 'Hi.');
  const { id } = await approval();
  channels.cancel(commandId);
  expect((await writing).status).toMatch(/blocked|rejected/);
  await expect(channels.decide({ id, allow: true })).rejects.toThrow('no longer waiting');
  permit({});
  expect((await edit('Hello.', 'Hey.')).status).toBe('blocked');
  expect(project.version).toBe(version);
});

test('an addressed command waits for its agent, and holds up no other', async () => {
  const { channels, join } = await openChannels();
  const [first, second] = [await join('a'), await join('b')];
  const addressed = channels.send('For b', {}, channels.state().seats[1].id);
  const open = channels.send('For anyone', {});
  expect(addressed.to.agent).toBe('Agent of b');
  expect((await first.poll(0)).command.id).toBe(open.id);
  expect((await second.poll(0)).command.id).toBe(addressed.id);
  expect(() => channels.send('For nobody', {}, 99)).toThrow('no longer in the channel');
});

test('a client that joins again takes over from its silent seat, which leaves the list', async () => {
  const { channels, join } = await openChannels();
  await (await join()).poll(0);
  const [old] = channels.state().seats;
  expect(old.presence).toBe('silent');
  const { id } = channels.send('Job', {}, old.id);
  expect((await (await join('other')).poll(0)).status).toBe('idle');
  expect((await (await join()).poll(0)).command.id).toBe(id);
  expect(channels.state().seats.map(({ agent }) => agent)).toEqual(['Agent of other', 'Agent of client']);
});

test('a waiting poll takes over as soon as the seat that was left falls silent', async () => {
  const { channels, join } = await openChannels(STORY, { silenceMs: 30 });
  await join();
  const { id } = channels.send('Job', {}, channels.state().seats[0].id);
  expect((await (await join()).use('wait_for_builder_command', { cursor: 0 })).command.id).toBe(id);
});

test('two chats of one client stay apart, even over a restart', async () => {
  const room = await openChannels();
  const [first, second] = [await room.join(), await room.join()];
  await first.poll(0);
  const { id } = room.channels.send('Job', {}, room.channels.state().seats[0].id);
  await room.quit();
  const { call } = await reopenChannels(room.root, room.home, { holdMs: 5 });
  expect((await call('wait_for_builder_command', { seat: second.seat, cursor: 0 })).status).toBe('idle');
  expect((await call('wait_for_builder_command', { seat: first.seat, cursor: 0 })).command.id).toBe(id);
});

test('an agent listens while any of its polls waits', async () => {
  const { channels, join } = await openChannels();
  const { use, poll } = await join();
  const hangUp = new AbortController();
  const waiting = use('wait_for_builder_command', { cursor: 0 }, hangUp.signal);
  await poll(0);
  expect(channels.state().seats[0].presence).toBe('listening');
  hangUp.abort();
  await waiting;
  expect(channels.state().seats[0].presence).toBe('silent');
});

test('revoking a client ends its polls and approvals, and leaves its commands for the writer to hand on', async () => {
  const { channels, join, use, permit, edit, approval, commandId, updates } = await atWork();
  permit({}, 'always');
  const writing = edit('Hello.', 'Hi.');
  await approval();
  const addressed = channels.send('Later', {}, channels.state().seats[0].id);
  const waiting = use('wait_for_builder_command', { cursor: 1 });
  channels.revokeClient('client');
  expect(updates.at(-1)).toEqual({ type: 'state', state: { seats: [] } });
  expect((await waiting).status).toBe('ended');
  expect((await writing).status).toBe('blocked');
  expect((await use('get_outline')).status).toBe('blocked');
  expect(channels.state()).toMatchObject({ seats: [], approvals: [] });

  const [second, third] = [await join('second'), await join('third')];
  expect((await second.poll(0)).status).toBe('idle');
  channels.handOn(commandId);
  channels.edit(addressed.id, { to: null });
  expect((await second.poll(0)).command.id).toBe(commandId);
  expect((await third.poll(0)).command.id).toBe(addressed.id);
});

test('the latest page has every open command, however old', async () => {
  const { channels, use } = await atWork();
  const { id } = channels.send('Old', {});
  for (let count = 0; count < 200; count++) await use('get_language_guide');
  expect(queueOf(channels)).toEqual([id]);
});

test('no query of a whole command reads through past events, commands or deliveries', async () => {
  const { channels, db, join, edit, report, poll, commandId } = await atWork();
  const statement = Object.getPrototypeOf(db.prepare('SELECT 1'));
  const spies = ['get', 'all', 'run'].map((method) => vi.spyOn(statement, method));
  await edit('Hello.', 'Hi.');
  await report('question');
  channels.answer(commandId, 'Yes');
  await poll(1);
  await report('result', { summary: DONE });
  channels.reorder(channels.send('Next', {}).id, null);
  await (await join()).poll(0);
  channels.conversation();
  channels.state();
  const queries = spies.flatMap(({ mock }) => mock.calls.map((values, call) => [mock.contexts[call].source, values]));
  for (const spy of spies) spy.mockRestore();

  const plans = queries.flatMap(([sql, values]) =>
    db
      .prepare(`EXPLAIN QUERY PLAN ${sql}`)
      .all(...values)
      .map(({ detail }) => `${detail} for ${sql}`),
  );
  expect(plans.join()).toContain('queued_commands');
  expect(plans.join()).toContain('messages_of_project');
  // A new seat's plan lists checks of foreign keys, which SQLite runs only while one is broken.
  const run = plans.filter((plan) => !plan.includes('INSERT INTO seats'));
  expect(run.filter((plan) => /^SCAN (events|commands|deliveries|writes(?!.*pending_writes))/.test(plan))).toEqual([]);
});
