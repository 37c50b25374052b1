import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { changesIn, keystrokes } from '../../shared/project/testing/arbitraries.ts';
import { byAgent, openFolder, openProject, replacing, typing, writeFiles } from './testing/projects.ts';

const ONE = 'chapters/one.story';
const TIDE = 'assets/music/tide.opus';
const STORY = '\uFEFFscene harbour\r\n  music tide\r\n  > The ferry is late. ^bbbbbb\r\n  > Gulls wheel.\r\n  end';

test('undo brings back every earlier text byte for byte, and redo every later one', async () => {
  const { project, read } = await openProject({ [ONE]: STORY });
  const texts = [STORY];
  for (const edits of await fc.sample(keystrokes, { seed: 4, numRuns: 80 })) {
    const { files } = byAgent(project, { kind: 'edit', file: ONE, changes: changesIn(project.text(ONE)!, edits) });
    if (files.length > 0) texts.push(read(ONE));
  }
  for (const text of texts.slice(0, -1).reverse()) {
    project.undo();
    expect(read(ONE)).toBe(text);
  }
  expect(project.undo()).toBeUndefined();
  for (const text of texts.slice(1)) {
    project.redo();
    expect(read(ONE)).toBe(text);
  }
  expect(project.redo()).toBeUndefined();
});

test('typing is undone a line at a time, across saves', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { project, read } = await openProject({ [ONE]: STORY });
  typing(project, replacing(project, ONE, 'late', 'later'));
  project.settle();
  typing(project, replacing(project, ONE, 'later', 'latest'));
  typing(project, replacing(project, ONE, 'Gulls', 'Terns'));

  project.undo();
  expect(read(ONE)).toBe(STORY.replace('late', 'latest'));
  project.undo();
  expect(read(ONE)).toBe(STORY);
});

test('a new change closes redo', async () => {
  const { project } = await openProject({ [ONE]: STORY });
  byAgent(project, replacing(project, ONE, 'tide', 'storm'));
  project.undo();
  byAgent(project, replacing(project, ONE, 'late', 'early'));
  expect(project.redo()).toBeUndefined();
});

test('undo keeps what another program did, and says so where it cannot', async () => {
  const { project, read, root } = await openProject({ [ONE]: STORY });
  byAgent(project, replacing(project, ONE, 'tide', 'storm'));
  byAgent(project, replacing(project, ONE, 'late', 'early'));
  writeFiles(root, { [ONE]: read(ONE).replace('early', 'sinking') });

  expect(() => project.undo()).toThrow(/Line 3 of chapters\/one.story has been changed again/);
  project.undo();
  expect(read(ONE)).toBe(STORY.replace('late', 'sinking'));
});

test('after a restart, undo brings back removed, renamed and overwritten files', async () => {
  const first = await openProject({ [ONE]: STORY, [TIDE]: 'first take' });
  byAgent(first.project, replacing(first.project, ONE, 'tide', 'storm'));
  byAgent(first.project, { kind: 'put-asset', file: TIDE, bytes: Buffer.from('second take') });
  byAgent(first.project, { kind: 'rename', file: TIDE, to: 'assets/music/storm.opus' });
  byAgent(first.project, { kind: 'rename', file: ONE, to: 'chapters/first.story' });
  byAgent(
    first.project,
    { kind: 'delete', file: 'assets/music/storm.opus' },
    { kind: 'delete', file: 'chapters/first.story' },
  );
  byAgent(first.project, { kind: 'create', file: 'notes/plan.md', text: 'Rain.' });
  await first.project.close();

  const { project, read, root } = await openFolder(first.root, first.home);
  while (project.undo());
  expect([read(ONE), read(TIDE)]).toEqual([STORY, 'first take']);
  expect(project.files()).toEqual([ONE, 'greenroom.json']);
  expect(existsSync(join(root, 'assets/music/storm.opus'))).toBe(false);

  while (project.redo());
  expect([project.files(), project.assets()]).toEqual([['greenroom.json', 'notes/plan.md'], []]);
});
