import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeFolder } from '../project/testing/projects.ts';
import { greenroom, greenroomJson } from './testing/greenroom.ts';

test('a new story is named after its folder, has no problems and plays to its end', () => {
  const dir = join(makeFolder(), 'deep', 'Été à "Paris"');
  expect(greenroomJson('new', dir)).toEqual({ status: 0, root: dir });
  expect(JSON.parse(readFileSync(join(dir, 'greenroom.json'), 'utf8')).title).toBe('Été à "Paris"');
  expect(greenroomJson('check', dir)).toEqual({ status: 0, diagnostics: [] });
  expect(greenroomJson('play', dir, '--choices', '1').steps.at(-1).type).toBe('end');
});

test('a fresh clone counts as empty, and keeps its .git', () => {
  const dir = makeFolder({ '.git/HEAD': '', '.DS_Store': '' });
  expect(greenroom('new', dir).status).toBe(0);
  expect(readdirSync(dir).sort()).toEqual(['.DS_Store', '.git', 'chapters', 'greenroom.json']);
});

test('a folder that holds something, or a file, is left alone', () => {
  const dir = makeFolder({ 'novel.txt': 'mine' });
  expect(greenroomJson('new', dir)).toEqual({ status: 2, error: expect.stringContaining('novel.txt') });
  expect(greenroomJson('new', join(dir, 'novel.txt'))).toEqual({
    status: 2,
    error: expect.stringContaining('in the way'),
  });
  expect(readdirSync(dir)).toEqual(['novel.txt']);
  expect(readFileSync(join(dir, 'novel.txt'), 'utf8')).toBe('mine');
});
