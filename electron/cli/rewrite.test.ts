import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { makeFolder, makeProjectFolder, openFolder } from '../project/testing/projects.ts';
import { greenroomJson } from './testing/greenroom.ts';

const FILE = 'chapters/01.story';
const STORY = 'var x = 0\nscene a ^aaaaa1\n  > {x + 1} is x + 1 ^aaaaa2\n  end\n';

test('search lists matches, and tells an unparseable pattern from one that matches nothing', () => {
  const dir = makeProjectFolder({ [FILE]: STORY });
  const matches = [{ file: FILE, line: 3, text: 'x + 1', captures: { A: 'x' } }];
  expect(greenroomJson('search', dir, '$A + 1')).toEqual({ status: 0, matches });
  expect(greenroomJson('search', dir, '$A +')).toEqual({ status: 2, error: expect.stringContaining('unparseable') });
});

test('rewrite writes only when told to, whether or not the project is open', async () => {
  const [dir, home] = [makeProjectFolder({ [FILE]: STORY }), makeFolder()];
  vi.stubEnv('GREENROOM_HOME', home);
  const onDisk = () => readFileSync(join(dir, FILE), 'utf8');
  const diff = expect.stringContaining('+  > {x + 2} is x + 1\n');
  expect(greenroomJson('rewrite', dir, '$A + 1', '$A + 2')).toEqual({ status: 0, sites: 1, files: 1, diff });
  expect(onDisk()).toBe(STORY);
  greenroomJson('rewrite', dir, '$A + 1', '$A + 2', '--write');
  expect(onDisk()).toBe(STORY.replace('1}', '2}'));

  const { project } = await openFolder(dir, home);
  expect(greenroomJson('rewrite', dir, '$A + 2', '$A + 3', '--write')).toMatchObject({ status: 0, sites: 1 });
  expect(onDisk()).toBe(STORY.replace('1}', '3}'));
  await expect.poll(() => project.text(FILE)!.toString()).toContain('{x + 3}');
  expect(project.undo()!.label).toBe('Undo: Rewrite “$A + 2” as “$A + 3”');
  expect(onDisk()).toBe(STORY.replace('1}', '2}'));
}, 60_000);
