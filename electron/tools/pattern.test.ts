import { expect, test } from 'vitest';
import { atWork, ONE, STORY, TWO } from '../channel/testing/channel.ts';
import { writeFiles } from '../project/testing/projects.ts';

const FILES = { ...STORY, [TWO]: '\uFEFFscene garden ^aaaaa1\r\n\t> Roses. ^aaaaa2\r\n\tend\r\n' };

async function staged() {
  const room = await atWork(FILES);
  const stage = await room.write('ast_edit', { pattern: '> $TEXT', replacement: 'ada: $TEXT' });
  const resolve = (action) => room.briefly('resolve', { commandId: room.commandId, id: stage.id, action });
  const isUntouched = () => room.read(ONE) === FILES[ONE];
  return { ...room, stage, resolve, isUntouched };
}

test('a rewrite is staged in the panel, and resolving commits it once, with its ids and line ends', async () => {
  const { stage, write, commandId, read, approval, channels, project, isUntouched } = await staged();
  expect(stage).toMatchObject({ status: 'staged', counts: { sites: 9, files: 2 }, files: [ONE, TWO] });
  expect((await approval()).diff).toHaveLength(2);
  expect(isUntouched()).toBe(true);
  const apply = () => write('resolve', { id: stage.id, action: 'apply' });
  expect(await apply()).toMatchObject({ status: 'applied', commandId });
  expect(await apply()).toMatchObject({ status: 'applied', version: project.version });
  expect(read(TWO)).toBe(FILES[TWO].replace('>', 'ada:'));
  expect(channels.state().approvals).toEqual([]);
  expect(await write('ast_search', { pattern: '> $TEXT' })).toMatchObject({ total: 0 });
});

test('no file is written if any has changed since, even far from a site', async () => {
  const { root, resolve, isUntouched } = await staged();
  writeFiles(root, { [TWO]: `${FILES[TWO]}// Later.\r\n` });
  expect(await resolve('apply')).toMatchObject({ status: 'conflict', file: TWO });
  expect(isUntouched()).toBe(true);
});

test('a discarded rewrite cannot be applied', async () => {
  const { resolve, isUntouched } = await staged();
  expect((await resolve('discard')).status).toBe('discarded');
  expect((await resolve('apply')).status).toBe('blocked');
  expect(isUntouched()).toBe(true);
});

test.each([true, false])('the writer decides where they asked to, and the agent hears it (%s)', async (allow) => {
  const { resolve, permit, channels, approval, isUntouched } = await staged();
  permit({}, 'always');
  expect((await resolve('apply')).status).toBe('pending');
  await channels.decide({ id: (await approval()).id, allow });
  expect((await resolve('apply')).status).toBe(allow ? 'applied' : 'rejected');
  expect(isUntouched()).toBe(!allow);
});
