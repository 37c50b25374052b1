import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readProject } from './read-project.ts';
import {
  byAgent,
  makeFolder,
  makeProjectFolder,
  openFolder,
  openProject,
  replacing,
  typing,
  writeFiles,
} from './testing/projects.ts';

const ONE = 'chapters/one.story';
const STORY = 'scene harbour\n  music tide\n  > The ferry is late. ^bbbbbb\n  end\n';

test('typing reaches the disk by itself', async () => {
  const { project, read } = await openProject({ [ONE]: STORY });
  typing(project, replacing(project, ONE, 'late', 'early'));
  await expect.poll(() => read(ONE)).toBe(STORY.replace('late', 'early'));
});

test('files that other programs change, add and remove are picked up, and the checker hears of them', async () => {
  const { project, root } = await openProject({ [ONE]: STORY, 'notes/old.md': '' });
  expect((await project.story.diagnostics()).diagnostics).toMatchObject([{ code: 'missing-asset' }]);
  writeFiles(root, { [ONE]: STORY.replace('tide', 'storm'), 'assets/music/storm.opus': 'la', 'assets/junk.txt': '' });
  rmSync(join(root, 'notes/old.md'));

  await expect
    .poll(() => [project.text(ONE)!.line(2).text, project.files(), project.assets()]) //
    .toMatchObject(['  music storm', [ONE, 'greenroom.json'], [{ name: 'storm' }]]);
  expect((await project.story.diagnostics()).diagnostics).toEqual([]);
});

test('folders made several deep at once are watched like any other', async () => {
  const { project, root } = await openProject({ [ONE]: STORY });
  for (const [index, pose] of ['calm', 'glad', 'grim'].entries()) {
    writeFiles(root, { [`assets/sprites/mira/${pose}.png`]: pose });
    await expect.poll(() => project.assets()).toHaveLength(index + 1);
  }
});

test('an outside edit that the watcher has not reported yet is merged with unsaved typing', async () => {
  const { project, root, read } = await openProject({ [ONE]: STORY });
  typing(project, replacing(project, ONE, 'late', 'early'));
  writeFiles(root, { [ONE]: STORY.replace('tide', 'wave') });
  project.settle();
  expect(read(ONE)).toBe(STORY.replace('tide', 'wave').replace('late', 'early'));
});

test.each([
  ['changes the same line', STORY.replace('late', 'gone')],
  ['removes the file', undefined],
])('when another program %s, the disk stands and unsaved typing is kept as a note', async (_name, outside) => {
  const { project, root, read } = await openProject({ [ONE]: STORY });
  const notices: string[] = [];
  project.on('notice', (notice) => notices.push(notice));
  typing(project, replacing(project, ONE, 'late', 'early'));
  if (outside) writeFiles(root, { [ONE]: outside });
  else rmSync(join(root, ONE));
  project.settle();

  const [note] = project.files('note');
  expect(existsSync(join(root, ONE)) ? read(ONE) : undefined).toBe(outside);
  expect(read(note!)).toBe(STORY.replace('late', 'early'));
  expect(notices).toEqual([expect.stringContaining(note!)]);
});

test('a file that is not UTF-8 is named, and never written over', async () => {
  const latin = Buffer.from('scene caf\xe9\n', 'latin1');
  const { project, root } = await openProject({ [ONE]: STORY, 'chapters/two.story': latin });
  expect(project.openingNotices).toEqual([expect.stringMatching(/two.story is not UTF-8/)]);
  expect(readProject(root).unreadable).toMatchObject([{ file: 'chapters/two.story' }]);
  expect(() => byAgent(project, { kind: 'create', file: 'chapters/two.story', text: '' })).toThrow(/not UTF-8/);
  expect(readFileSync(join(root, 'chapters/two.story'))).toEqual(latin);
});

test('no link is followed, for reading or for writing', async () => {
  const elsewhere = makeFolder({ 'secret.md': 'hush', 'secret.opus': 'hush' });
  const root = makeProjectFolder({ [ONE]: STORY, '.env': 'KEY=1', 'assets/music/tide.opus': 'la' });
  symlinkSync(elsewhere, join(root, 'notes'));
  symlinkSync(join(root, '.env'), join(root, 'chapters/env.story'));
  const { project } = await openFolder(root);

  expect(project.files()).toEqual([ONE, 'greenroom.json']);
  expect(readProject(root).chapters).toHaveLength(1);
  expect(() => byAgent(project, { kind: 'create', file: 'notes/new.md', text: '' })).toThrow(/link/);
  rmSync(join(root, 'assets/music/tide.opus'));
  symlinkSync(join(elsewhere, 'secret.opus'), join(root, 'assets/music/tide.opus'));
  await expect(project.readAsset('assets/music/tide.opus')).rejects.toThrow(/link/);
  expect(readdirSync(elsewhere)).toEqual(['secret.md', 'secret.opus']);
});

test('while the folder is away nothing is lost, and saving goes on when it is back', async () => {
  const { project, root, read } = await openProject({ [ONE]: STORY });
  const away = join(makeFolder(), 'away');
  typing(project, replacing(project, ONE, 'late', 'early'));
  renameSync(root, away);
  project.settle();
  expect(project.trouble).toMatch(/is gone/);
  expect(() => byAgent(project, replacing(project, ONE, 'tide', 'storm'))).toThrow(/is gone/);

  renameSync(away, root);
  await expect.poll(() => project.trouble).toBeUndefined();
  expect(read(ONE)).toBe(STORY.replace('late', 'early'));
});

test('typing that could not be saved before quitting is saved at the next start', async () => {
  const first = await openProject({ [ONE]: STORY });
  const away = join(makeFolder(), 'away');
  typing(first.project, replacing(first.project, ONE, 'late', 'early'));
  renameSync(first.root, away);
  await first.project.close();
  renameSync(away, first.root);
  writeFiles(first.root, { [ONE]: STORY.replace('tide', 'wave'), [`${ONE}.1234567890`]: 'half a wri' });

  const { read, root } = await openFolder(first.root, first.home);
  expect(read(ONE)).toBe(STORY.replace('tide', 'wave').replace('late', 'early'));
  expect(readdirSync(join(root, 'chapters'))).toEqual(['one.story']);
});

test.skipIf(process.getuid?.() === 0)('a read-only chapter is named, and left as it is', async () => {
  const { project, root, read } = await openProject({ [ONE]: STORY });
  chmodSync(join(root, ONE), 0o444);
  expect(() => byAgent(project, replacing(project, ONE, 'tide', 'storm'))).toThrow(/read-only/);
  expect(read(ONE)).toBe(STORY);
});

/** A small disk of the test's own. Only root may mount one. */
async function openOnSmallDisk(skip: (why: string) => never) {
  const root = makeFolder();
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=256k', 'tmpfs', root]).status !== 0) skip('cannot mount a disk');
  onTestFinished(() => void execFileSync('umount', ['--lazy', root]));
  cpSync(makeProjectFolder({ [ONE]: STORY }), root, { recursive: true });
  return openFolder(root);
}

test('a full disk is named, the file stays whole, and it is saved once there is room', async ({ skip }) => {
  const { project, root, read } = await openOnSmallDisk(skip);
  expect(() => writeFileSync(join(root, 'filler'), Buffer.alloc(2 ** 20))).toThrow(/ENOSPC/);
  typing(project, replacing(project, ONE, 'late', 'early'));
  project.settle();
  expect(project.trouble).toMatch(/cannot save chapters\/one.story: the disk is full/);
  expect(read(ONE)).toBe(STORY);

  rmSync(join(root, 'filler'));
  await expect.poll(() => read(ONE)).toBe(STORY.replace('late', 'early'));
  expect(project.trouble).toBeUndefined();
});

test('on a read-only disk an agent is refused, and typing waits', async ({ skip }) => {
  const { project, root, read } = await openOnSmallDisk(skip);
  execFileSync('mount', ['-o', 'remount,ro', root]);
  expect(() => byAgent(project, replacing(project, ONE, 'tide', 'storm'))).toThrow(/read-only/);
  typing(project, replacing(project, ONE, 'late', 'early'));
  project.settle();
  expect(project.trouble).toMatch(/read-only/);

  execFileSync('mount', ['-o', 'remount,rw', root]);
  await expect.poll(() => read(ONE)).toBe(STORY.replace('late', 'early'));
});

test('a new file goes into the folder that is there, whatever its letter case', async () => {
  const { project, root } = await openProject({
    [ONE]: STORY,
    'Notes/old.md': '',
    'assets/sprites/Zoe\u0301/a.png': '',
  });
  const { files } = byAgent(
    project,
    { kind: 'create', file: 'notes/new.md', text: '' },
    { kind: 'put-asset', file: 'assets/sprites/zo\u00e9/b.png', bytes: Uint8Array.of(1) },
    { kind: 'rename', file: 'Notes/old.md', to: 'notes/older.md' },
  );
  expect(files.map(({ file }) => file)).toEqual(['Notes/new.md', 'assets/sprites/Zoe\u0301/b.png', 'Notes/older.md']);
  expect(readdirSync(root)).not.toContain('notes');
});
