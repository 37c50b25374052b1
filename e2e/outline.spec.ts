import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './testing/accessible.ts';
import { expect, test } from './testing/app.ts';

const STORY = {
  'chapters/01-quay.story':
    'chapter The Quay\n\ncharacter ada "Ada"\n\nscene start\n  ada: Off we go.\n  jump road\n\n// A long walk.\nscene road\n  > Dust. ^dust01\n  jump inn\n',
  'chapters/02-inn.story': 'chapter The Inn\n\nscene inn\n  ada: At last.\n  end\n',
};

test('a writer shapes the story in the outline, by keyboard, menu and drag', async ({ launch, project }) => {
  const dir = project(STORY);
  const app = await launch(dir);
  const { page } = app;
  const rows = page.getByRole('tree', { name: 'Chapters and scenes' }).getByRole('treeitem');
  const row = (name) => page.getByRole('treeitem', { name, exact: true });
  const files = () => readdirSync(join(dir, 'chapters')).filter((file) => file.endsWith('.story'));
  const text = (file) => () => readFileSync(join(dir, file), 'utf8');
  const choose = async (name, entry) => {
    await row(name).click({ button: 'right' });
    await page.getByRole('menuitem', { name: entry }).click();
  };
  const type = async (label, name) => {
    await expect(page.getByRole('textbox', { name: label })).toBeFocused();
    await page.keyboard.insertText(name);
    await page.keyboard.press('Enter');
  };

  await choose('start', 'Rename');
  await type('Scene name', 'Inn');
  await expect(page.getByText('There is already a scene called "inn"')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+A');
  await type('Scene name', 'Old Harbour');
  await expect(row('old_harbour')).toBeVisible();
  await expect(page.getByText('There is already a scene')).toBeHidden();
  await expect.poll(text('greenroom.json')).toContain('"start":"old_harbour"');

  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Alt+ArrowDown');
  await expect(rows).toHaveText(['The Quay', 'old_harbour', 'The Inn', 'road', 'inn']);
  await expect.poll(text('chapters/02-inn.story')).toContain('// A long walk.\nscene road\n  > Dust. ^dust01\n');

  await page.getByRole('button', { name: 'New chapter' }).click();
  await type('Chapter title', 'Café Days');
  await expect(row('café_days')).toHaveAttribute('aria-selected', 'true');
  await page.getByRole('button', { name: 'New scene' }).click();
  await type('Scene name', 'Last Orders');
  await row('last_orders').dragTo(row('The Quay'));
  await expect(rows.nth(2)).toHaveText('last_orders');
  await row('Café Days').dragTo(row('The Inn'), { targetPosition: { x: 60, y: 4 } });
  await expect.poll(files).toEqual(['01-quay.story', '01b-café-days.story', '02-inn.story']);

  await choose('The Inn', 'Rename');
  await type('Chapter title', 'The Crown');
  await expect.poll(files).toContain('02-the-crown.story');
  await expect(row('inn')).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(row('inn')).toBeHidden();
  await page.keyboard.press('ArrowRight');
  await expectAccessible(page, 'nav');

  await page.keyboard.press('Delete');
  await expect(page.getByRole('dialog').getByRole('option')).toHaveText(/old_harbour.*jump road/);
  await expectAccessible(page, '.dialog');
  await page.keyboard.press('Escape');
  await choose('road', 'Begin the story here');
  await expect.poll(text('greenroom.json')).toContain('"start":"road"');

  await choose('The Quay', 'Delete');
  await expect(page.getByRole('dialog')).toContainText('stay in the story: ada');
  await page.getByRole('button', { name: 'Delete' }).click();
  await expect.poll(text('chapters/01b-café-days.story')).toContain('character ada "Ada"');
  await app.menu('Undo');
  await expect(row('old_harbour')).toBeVisible();
  await expect.poll(text('chapters/01b-café-days.story')).not.toContain('character ada');
});
