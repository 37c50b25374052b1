import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeFolder } from '../project/testing/projects.ts';
import { setPublishingPlace } from '../publish/publish-project.ts';
import { atWork } from './testing/channel.ts';

async function readyToPublish() {
  const room = await atWork();
  const folder = makeFolder();
  const choose = (name: string) => {
    setPublishingPlace(room.db, room.project.id, { form: 'page', path: join(folder, name) });
    return join(folder, name);
  };
  return { ...room, folder, choose, publish: (args = {}) => room.write('publish_game', args) };
}

test("an agent publishes with the scope and the writer's click, only to the writer's place, and once", async () => {
  const { publish, permit, choose, approval, channels, folder, updates } = await readyToPublish();
  expect(await publish()).toMatchObject({ status: 'blocked', message: expect.stringContaining('"Publish"') });
  permit({ publish: true }, 'risky');
  expect(await publish()).toMatchObject({ status: 'blocked', message: expect.stringContaining('No place') });

  const place = choose('game.html');
  const publishing = publish({ out: join(folder, 'other.html') });
  const { id, label, scopes } = await approval();
  expect([label, scopes, existsSync(place)]).toEqual([`Publish the game to ${place}`, ['publish'], false]);
  await channels.decide({ id, allow: true });
  const result = await publishing;
  expect(result).toMatchObject({ status: 'applied', published: 'game.html' });
  expect(readdirSync(folder)).toEqual(['game.html']);
  expect(updates).toContainEqual({ type: 'event', event: expect.objectContaining({ label, status: 'done' }) });

  rmSync(place);
  expect(await publish()).toEqual(result);
  expect(readdirSync(folder)).toEqual([]);
});

test('an approval does not carry over to another place', async () => {
  const { publish, permit, choose, approval, channels, folder } = await readyToPublish();
  permit({ publish: true }, 'risky');
  choose('first.html');
  const publishing = publish();
  const { id } = await approval();
  choose('second.html');
  await channels.decide({ id, allow: true });
  expect(await publishing).toMatchObject({ status: 'error', message: expect.stringContaining('another place') });
  expect(readdirSync(folder)).toEqual([]);
});

test('a cancel while the game is being built leaves nothing', async () => {
  const { publish, permit, choose, channels, folder, commandId } = await readyToPublish();
  permit({ publish: true });
  choose('game.html');
  const started = new Promise((resolve) => channels.on('update', ({ type }) => type === 'event' && resolve(type)));
  const publishing = publish();
  await started;
  await new Promise(setImmediate);
  channels.cancel(commandId);
  expect(await publishing).toMatchObject({ status: 'blocked' });
  expect(readdirSync(folder)).toEqual([]);
});

test('errors in the story reach the agent as a list', async () => {
  const { publish, permit, choose, edit, folder } = await readyToPublish();
  permit({ publish: true });
  choose('game.html');
  await edit('jump attic', 'jump nowhere');
  expect(await publish()).toMatchObject({ status: 'error', errors: [expect.stringContaining('nowhere')] });
  expect(readdirSync(folder)).toEqual([]);
});
