import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeFolder } from '../project/testing/projects.ts';
import { fillFreshFolder } from './fresh-folder.ts';

test('a failure takes back what it made, and only that', async () => {
  const root = makeFolder();
  const filling = fillFreshFolder(join(root, 'stories/new/mine'), async (draft) => {
    writeFileSync(join(draft, 'half.txt'), '');
    writeFileSync(join(root, 'stories/theirs.txt'), '');
    throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
  });
  await expect(filling).rejects.toThrow('the disk is full');
  expect(readdirSync(join(root, 'stories'))).toEqual(['theirs.txt']);
});
