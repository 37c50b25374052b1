import { describe, expect, test } from 'vitest';
import type { Project } from '../project/project.ts';
import { replacing } from '../project/testing/projects.ts';
import { catalogue } from '../tools/catalogue.ts';
import { atWork, DONE, ONE, PNG, reopenChannels, STORY, TWO } from './testing/channel.ts';

function type(project: Project, find: string, insert: string) {
  const edits = [replacing(project, ONE, find, insert)];
  project.commit({ origin: { kind: 'writer' }, version: project.version, label: 'Typing', typing: true, edits });
}

test("only the mailbox's own tools go past the gate, and every write takes a version", () => {
  const named = (test: (tool: (typeof catalogue)[number]) => boolean) => catalogue.filter(test).map(({ name }) => name);
  const mailbox = ['join_builder_channel', 'wait_for_builder_command', 'report_builder_event'];
  expect(named((tool) => 'talk' in tool)).toEqual(mailbox);
  expect(named(({ input }) => 'version' in input.shape)).toEqual(
    named((tool) => 'plan' in tool || 'publishes' in tool),
  );
});

describe.each(catalogue.filter((tool) => !('talk' in tool)))('$name', (tool) => {
  test('meets the gate', async () => {
    const { name } = tool;
    const room = await atWork();
    const { channels, project, call, seat, stamped, write, permit, approval } = room;
    const sample = await room.sampleOf(name);
    const { version } = project;
    expect((await call(name, stamped(sample))).status).toBe('error');
    expect((await call(name, { seat, ...stamped(sample) }, 'other')).status).toBe('blocked');
    permit({ read: false, delete: true });
    expect((await write(name, sample)).status).toBe('blocked');
    permit({ edit: false, media: false });
    // With "Read" off, whatever a reading tool had left running has ended.
    const fresh = 'read' in tool ? await room.sampleOf(name) : sample;
    expect((await write(name, fresh)).status).toBe('read' in tool ? undefined : 'blocked');
    expect(project.version).toBe(version);
    if ('plan' in tool) {
      permit({ delete: true }, 'always');
      const writing = write(name, sample);
      const { id } = await approval();
      expect(project.version).toBe(version);
      await channels.decide({ id, allow: true });
      expect(await writing).toMatchObject({ status: 'applied', version: version + 1 });
    }
    channels.end();
    expect((await write(name, sample)).status).toBe('blocked');
  });
});

test('an edit changes one line on disk, and the panel hears of its start and its diff', async () => {
  const { edit, read, updates, commandId } = await atWork();
  expect(await edit('music calm', 'music storm')).toMatchObject({ status: 'applied' });
  expect(read(ONE)).toBe(STORY[ONE].replace('music calm', 'music storm'));
  const hunks = [{ line: 4, removed: ['  music calm'], added: ['  music storm'] }];
  expect(
    updates.flatMap((update) => (update.type === 'event' && update.event.type === 'tool' ? update.event : [])),
  ).toMatchObject([
    { status: 'running', commandId },
    { status: 'done', changes: [{ file: ONE, hunks }] },
  ]);
});

test('scopes follow the lines that change', async () => {
  const { edit, permit, write } = await atWork();
  permit({ media: false });
  for (const replace of ['music storm', '// music calm', 'musi calm', 'music calm\n  sound bell']) {
    expect((await edit('music calm', replace)).message).toContain('"Media and audio"');
  }
  expect((await write('create_chapter', { file: '03', text: 'scene c\n  show ada\n  end' })).status).toBe('blocked');
  expect((await edit('music calm\n  ada: Hello.', 'music calm\n  ada: music storm')).status).toBe('applied');
  permit({ edit: false });
  expect((await edit('music calm', 'music storm')).status).toBe('applied');
  expect((await edit('ticks', 'stops')).message).toContain('"Edit content"');
  const base64 = Buffer.concat([PNG, PNG]).toString('base64');
  expect((await write('add_asset', { file: 'assets/backgrounds/LAWN.png', base64 })).message).toContain('"Delete"');
});

test('a retry gets the recorded result and writes nothing, even at once or after the command', async () => {
  const { use, editing, project, report } = await atWork();
  const args = editing('Hello.', 'Hello.\n  bob: Who?');
  const [first, second] = await Promise.all([use('edit_script', args), use('edit_script', args)]);
  expect(first.diagnostics).toMatchObject([{ code: 'unknown-character' }]);
  expect(second).toEqual(first);
  await report('result', { summary: DONE });
  expect(await use('edit_script', args)).toEqual(first);
  expect(project.version).toBe(first.version);
});

test('a blocked call is judged afresh', async () => {
  const { edit, permit } = await atWork();
  permit({ edit: false });
  expect((await edit('Hello.', 'Hi.')).status).toBe('blocked');
  permit({});
  expect((await edit('Hello.', 'Hi.')).status).toBe('applied');
});

test('a change whose result cannot be recorded does not land', async () => {
  const { edit, db, read, project } = await atWork();
  const { version } = project;
  db.exec("CREATE TRIGGER full BEFORE INSERT ON writes BEGIN SELECT RAISE(ABORT, 'disk is full'); END");
  expect((await edit('Hello.', 'Hi.')).status).toBe('error');
  expect([project.version, read(ONE)]).toEqual([version, STORY[ONE]]);
});

test('typing on the same line is a conflict with the current text, and typing elsewhere is kept', async () => {
  const { use, editing, project } = await atWork();
  const [same, elsewhere] = [editing('Hello.', 'Hi.'), editing('Nobody', 'Somebody')];
  type(project, 'Hello', 'Hello there');
  expect(await use('edit_script', same)).toMatchObject({
    status: 'conflict',
    version: project.version,
    text: expect.stringContaining('Hello there.'),
  });
  expect((await use('edit_script', elsewhere)).status).toBe('applied');
  expect(project.text(ONE)!.toString()).toMatch(/Hello there[^]*Somebody/);
});

test('only problems that are new to the command are returned', async () => {
  const { edit } = await atWork({ ...STORY, [TWO]: STORY[TWO].replace('> Roses.', 'bob: Roses.') });
  const news = async (find: string, replace: string) => (await edit(find, replace, TWO)).diagnostics;
  expect(await news('  bob: Roses.', '  > First.\n  bob: Roses.')).toEqual([]);
  expect(await news('> Thorns.', 'bob: Thorns.')).toMatchObject([{ code: 'unknown-character', line: 5 }]);
  expect(await news('bob: Thorns.', '> Thorns.')).toEqual([]);
  expect(await news('> Thorns.', 'bob: Thorns.')).toHaveLength(1);
  expect(await news('scene garden', 'scene yard')).toContainEqual(
    expect.objectContaining({ code: 'unknown-scene', file: ONE }),
  );
});

describe('approvals', () => {
  async function asked() {
    const room = await atWork();
    room.permit({}, 'always');
    const args = room.editing('Hello.', 'Hi.');
    expect((await room.briefly('edit_script', args)).status).toBe('pending');
    const { id } = await room.approval();
    return { ...room, args, id, decide: (allow: boolean, note?: string) => room.channels.decide({ id, allow, note }) };
  }

  test('the click commits after pending, once, and the agent hears by poll or repeat', async () => {
    const { decide, poll, use, args, read, project, stateOf, commandId } = await asked();
    expect(stateOf(commandId)).toBe('waiting-for-approval');
    type(project, 'scene hall', '// The hall.\nscene hall');
    await decide(true);
    expect(read(ONE)).toContain('ada: Hi.');
    expect(stateOf(commandId)).toBe('working');
    await expect(decide(true)).rejects.toThrow('no longer waiting');
    const { result } = await poll(1);
    expect(result.status).toBe('applied');
    expect(await use('edit_script', args)).toEqual(result);
  });

  test('a late click whose notice a crash cuts off is told after the restart, once', async () => {
    const room = await asked();
    const { decide, db, root, home, seat, read } = room;
    db.exec("CREATE TEMP TRIGGER crash BEFORE INSERT ON deliveries BEGIN SELECT RAISE(ABORT, 'crash'); END");
    await expect(decide(true)).rejects.toThrow('crash');
    expect(read(ONE)).toContain('ada: Hi.');
    await room.quit();
    await (await reopenChannels(root, home)).quit();
    const { call } = await reopenChannels(root, home, { holdMs: 1 });
    const poll = (cursor: number) => call('wait_for_builder_command', { seat, cursor });
    expect(await poll(1)).toMatchObject({ status: 'approval', result: { status: 'applied' } });
    expect((await poll(2)).status).toBe('idle');
  });

  test('a repeated call waits on the same approval, and its poll is not told twice', async () => {
    const { decide, use, briefly, args, id, approval, poll } = await asked();
    await briefly('edit_script', args);
    expect((await approval()).id).toBe(id);
    const waiting = use('edit_script', args);
    await briefly('edit_script', args);
    await decide(true);
    expect((await waiting).status).toBe('applied');
    expect((await poll(1)).status).toBe('idle');
  });

  test('a rejection, with its note, stands for every retry', async () => {
    const { decide, use, args, read, permit } = await asked();
    await decide(false, 'Too curt');
    permit({});
    expect(await use('edit_script', args)).toMatchObject({ status: 'rejected', note: 'Too curt' });
    expect(read(ONE)).toBe(STORY[ONE]);
  });

  type Asked = Awaited<ReturnType<typeof asked>>;
  test.each<[string, (room: Asked) => unknown]>([
    ['a cancel', ({ channels, commandId }) => channels.cancel(commandId)],
    ['the end of the channel', ({ channels }) => channels.end()],
    ['a result', ({ report }) => report('result', { summary: DONE })],
    ['a newer plan', ({ briefly, editing }) => briefly('edit_script', editing('ticks', 'stops'))],
  ])('%s voids it, and lets the waiting call go', async (_, happen) => {
    const room = await asked();
    const waiting = room.use('edit_script', room.args);
    await room.briefly('edit_script', room.args);
    await happen(room);
    expect((await waiting).status).toBe('blocked');
    await expect(room.decide(true)).rejects.toThrow('no longer waiting');
    expect(room.read(ONE)).toBe(STORY[ONE]);
  });

  test.each<[string, (room: Asked) => unknown]>([
    ['blocked', ({ permit }) => permit({ edit: false }, 'always')],
    ['conflict', ({ project }) => type(project, 'Hello', 'Hello you')],
  ])('the click checks again, and may end in %s', async (status, happen) => {
    const room = await asked();
    happen(room);
    await room.decide(true);
    expect((await room.poll(1)).result.status).toBe(status);
    expect(room.read(ONE)).not.toContain('Hi.');
    expect(room.channels.state().approvals).toEqual([]);
  });

  test('by default only a delete is put to the writer', async () => {
    const { permit, edit, briefly, stamped, approval } = await atWork();
    permit({ delete: true }, 'risky');
    expect((await edit('Hello.', 'Hi.')).status).toBe('applied');
    await briefly('remove_chapter', stamped({ file: TWO }));
    expect(await approval()).toMatchObject({
      scopes: expect.arrayContaining(['delete']),
      diff: [{ action: 'delete' }],
    });
  });

  test('writes outside a command share one task, which the writer must allow, and a cancel takes back', async () => {
    const { channels, permit, briefly, editing, approval, commandId } = await atWork();
    permit({}, 'never');
    const own = (find: string) => briefly('edit_script', { ...editing(find, 'Look'), commandId: undefined });
    const first = await own('Hello');
    expect(await approval()).toMatchObject({ startsTask: true, commandId: first.commandId });
    await channels.decide({ id: (await approval()).id, allow: true });
    expect(await own('Nobody')).toMatchObject({ status: 'applied', commandId: first.commandId });
    channels.cancel(commandId);
    expect((await own('Dust')).status).toBe('pending');
  });
});

test('a result carries the permissions of the moment, for a live seat only', async () => {
  const { raw, seat, permit, channels } = await atWork();
  const metaOf = async (client?: string) => (await raw('get_outline', { seat }, client))['_meta'];
  permit({ read: false });
  expect(await metaOf()).toEqual({ 'greenroom/permissions': channels.state().permissions });
  expect(await metaOf('other')).toBeUndefined();
  channels.end();
  expect(await metaOf()).toBeUndefined();
});
