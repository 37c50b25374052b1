import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './testing/accessible.ts';
import { expect, test } from './testing/app.ts';

const FILE = 'chapters/01.story';
const STORY =
  'chapter Low Water\ncharacter mira "Mira" ^aaaaa1\nscene start ^aaaaa2\n  mira: Call me Mira. ^aaaaa3\n  > Mira waits for the tide. ^aaaaa4\n  end\n';

test('words are replaced across the project, and the history takes them back', async ({ launch, project }) => {
  const dir = project({ [FILE]: STORY, 'notes/Cast.md': 'Mira is the pilot.\n' });
  const { page } = await launch(dir);
  const onDisk = (file = FILE) => readFileSync(join(dir, file), 'utf8');
  const press = (name) => page.getByRole('button', { name }).click();
  const side = (name) => page.getByRole('tab', { name }).click();

  await side('Search');
  await page.getByRole('textbox', { name: 'Find' }).fill('mira');
  await page.getByRole('textbox', { name: 'Replace with' }).fill('Mira Vale');
  const matches = page.getByRole('tree', { name: 'Matches' });
  await expect(matches.locator('ins')).toHaveCount(4);
  await expectAccessible(page, '.search-form, .long-list');
  await matches.getByRole('treeitem', { name: 'Call me' }).click();
  await press('Replace one');
  await expect.poll(onDisk).toContain('mira: Call me Mira Vale. ^aaaaa3');
  await expect(matches.getByRole('treeitem', { selected: true })).toContainText('waits');
  await page.getByRole('textbox', { name: 'Replace with' }).fill('Jo');
  await press('Replace all');
  await expect.poll(onDisk).toBe(STORY.replace('me Mira', 'me Jo Vale').replaceAll('Mira', 'Jo'));
  expect(onDisk('notes/Cast.md')).toBe('Jo is the pilot.\n');

  await side('History');
  const entry = (name) => page.getByRole('tree', { name: 'Changes' }).getByRole('treeitem', { name }).click();
  await entry('Replace a match');
  await expect(page.getByRole('dialog').locator('ins')).toContainText('Call me Mira Vale.');
  await expectAccessible(page, '.dialog');
  await press('Take back this change');
  await expect(page.getByRole('dialog').locator('[data-today]')).toContainText('Call me Jo Vale.');
  await page.keyboard.press('Escape');
  await entry('Replace “mira”');
  await press('Take back this change');
  await expect.poll(() => onDisk('notes/Cast.md')).toBe('Mira is the pilot.\n');
  await entry('First opened');
  await press('Restore project to here');
  await expect.poll(onDisk).toBe(STORY);
});
