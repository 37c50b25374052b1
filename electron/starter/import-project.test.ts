import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { greenroomJson } from '../cli/testing/greenroom.ts';
import { makeFolder } from '../project/testing/projects.ts';
import { GameSource } from './game-source.ts';
import { importProject } from './import-project.ts';

const RENPY = 'label start:\n    "Low tide."\n    return\n';

test.each([
  [{ 'a.ink': 'One.\n<<<<<<< HEAD\nTwo.\n=======\nToo.\n>>>>>>> main\n' }, 'a.ink:2 is a git conflict marker'],
  [{ 'a.rpy': RENPY, 'b.INK': 'One.' }, "both Ren'Py and ink"],
  [{ 'a.ink.json': '{}' }, 'a.ink.json is compiled'],
  [{ 'a.yarn': Buffer.from('\ufefftitle: Start', 'utf16le') }, 'not UTF-8'],
])('a source that cannot be imported says why, and leaves nothing: %#', async (files, cause) => {
  const dir = join(makeFolder(), 'story');
  await expect(importProject(makeFolder(files), dir, () => {})).rejects.toThrow(cause);
  expect(existsSync(dir)).toBe(false);
});

test('a script cannot have a file from outside its folder read', () => {
  const root = makeFolder({ 'diary.txt': 'secret', 'tale/a.ink': 'One.' });
  symlinkSync(join(root, 'diary.txt'), join(root, 'tale/b.ink'));
  const source = new GameSource(join(root, 'tale/a.ink'), () => {});
  for (const file of ['../diary.txt', 'b.ink']) expect(() => source.read(file)).toThrow('outside');
});

test('an import tells how far it is, and keeps a TODO even for what has no line', async () => {
  const game = makeFolder({
    'script.rpy': RENPY,
    'images/bg shore.png': 'shore',
    'tl/french/script.rpy': 'translate french start_0123abcd:\n    # "Gone."\n    "Parti."\n',
  });
  const told = [];
  const { root } = await importProject(game, join(makeFolder(), 'story'), (doing) => told.push(doing));
  expect(told).toEqual(
    expect.arrayContaining(['Reading script.rpy', 'Writing chapters, 1 of 1', 'Copying pictures and sound, 1 of 1']),
  );
  expect(readFileSync(join(root, 'chapters/02-left-over.story'), 'utf8')).toMatch(/TODO .*tl\/french\/script\.rpy:3/);
});

test('a source line that is too long for a story is kept in pieces', async () => {
  const game = makeFolder({ 'a.rpy': `${RENPY}# ${'so '.repeat(9000)}\n$ ${'x'.repeat(30_000)}()\n` });
  const { root, skipped } = await importProject(game, join(makeFolder(), 'story'), () => {});
  expect(skipped).toHaveLength(1);
  expect(greenroomJson('check', root).diagnostics).toEqual([]);
});
