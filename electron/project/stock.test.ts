import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Conflict } from '../../shared/project/change.ts';
import { STOCK_FOLDER } from './stock.ts';
import { openProject, replacing, typing, writeFiles } from './testing/projects.ts';

const [ONE, TIDE] = ['chapters/one.story', 'assets/music/tide.wav'];
const STORY = 'scene harbour\n  music tide\n  > The ferry is late. ^bbbbbb\n  end\n';

function commitLarge(project, ...edits) {
  return project.commitLarge({ origin: { kind: 'writer' }, version: project.version, label: 'Large', edits });
}

test('a large change lands whole, leaves nothing behind, and is one step for Undo', async () => {
  const [first, second] = [Buffer.alloc(5 * 2 ** 20, 1), Buffer.alloc(5 * 2 ** 20, 2)];
  const { project, root, read } = await openProject({ [ONE]: STORY, [TIDE]: first, [`${STOCK_FOLDER}/0`]: 'a crash' });
  const holds = (bytes) => readFileSync(join(root, TIDE)).equals(bytes);
  chmodSync(join(root, ONE), 0o600);
  const { mode } = statSync(join(root, ONE));
  const edits = [replacing(project, ONE, 'late', 'early'), { kind: 'put-asset', file: TIDE, bytes: second }];
  const { version } = await commitLarge(project, ...edits);

  project.settle([ONE, TIDE]);
  expect([read(ONE), holds(second), project.version]).toEqual([STORY.replace('late', 'early'), true, version]);
  expect(statSync(join(root, ONE)).mode).toBe(mode);
  expect(readdirSync(root)).not.toContain(STOCK_FOLDER);
  project.undo();
  expect([read(ONE), holds(first)]).toEqual([STORY, true]);
  project.redo();
  expect(holds(second)).toBe(true);
});

/** Runs `meanwhile` once the change has been worked out, while its files are being written. */
async function interrupted(meanwhile) {
  const opened = await openProject({ [ONE]: STORY });
  const { project } = opened;
  await commitLarge(project);
  const landing = commitLarge(project, replacing(project, ONE, 'late', 'early'));
  await setImmediate();
  meanwhile(opened);
  return { ...opened, failure: await landing.then(() => undefined).catch((error) => error) };
}

test('typing during a large change is kept', async () => {
  const { read } = await interrupted(({ project }) => typing(project, replacing(project, ONE, 'tide', 'wave')));
  expect(read(ONE)).toBe(STORY.replace('tide', 'wave').replace('late', 'early'));
});

test('a large change gives way to another program that changes its lines meanwhile', async () => {
  const theirs = STORY.replace('late', 'gone');
  const { read, failure } = await interrupted(({ root }) => writeFiles(root, { [ONE]: theirs }));
  expect([failure, read(ONE)]).toEqual([expect.any(Conflict), theirs]);
});

test('a large change is dropped if the project is closed meanwhile', async () => {
  const { read, failure } = await interrupted(({ project }) => project.close());
  expect([failure.message, read(ONE)]).toEqual(['The project was closed.', STORY]);
});
