import { expect, test } from 'vitest';
import { TAGS } from '../../shared/project/paths.ts';
import { atWork, STORY } from '../channel/testing/channel.ts';

const file = 'assets/music/storm.wav';

test('an agent tags an asset and finds it in plain words, and the tags go with it', async () => {
  const { use, write, read, permit } = await atWork();
  await write('describe_asset', { file, tags: ['Déchaîné', ' '] });
  await write('describe_asset', { file, description: 'Thundering drums, 激しい音楽' });
  for (const contains of ['something with thunder', 'dechaine', '音楽', 'storm.wav'])
    expect((await use('list_assets', { contains })).assets[0]).toMatchObject({ file, tags: ['Déchaîné'] });
  expect((await use('list_assets', { contains: 'something merry' })).assets).toEqual([]);
  permit({ delete: true }, 'never');
  await write('remove_asset', { file });
  expect(read(TAGS)).toBe('');
});

test('a tags file that cannot be read is named and left alone', async () => {
  const text = '\uFEFF{"asset":"music/calm"}\r\n<<<<<<< HEAD\r\n';
  const { use, write, read } = await atWork({ ...STORY, [TAGS]: text });
  expect((await use('list_assets', {})).problem).toContain(`Line 2 of ${TAGS}`);
  expect((await write('describe_asset', { file, tags: ['wild'] })).message).toContain(`Line 2 of ${TAGS}`);
  expect(read(TAGS)).toBe(text);
});
