import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Session } from './session.ts';
import { readOn, setupOf, unstamped } from './testing/editions.ts';

const RELEASES = join(import.meta.dirname, '../../../electron/storage/testing');

test.each(readdirSync(RELEASES))('a save of %s resumes on its line, with its calls and values', async (release) => {
  const read = (file) => readFileSync(join(RELEASES, release, file), 'utf8');
  const session = await Session.resume(setupOf(unstamped(read('project/chapters/01.story'))), read('save.json'));
  expect(await readOn(session, null, null)).toEqual(['The loft is dusty.', 'Trust is 1.', 'end']);
});
