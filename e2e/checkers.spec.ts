import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, PACKAGE_ROOT, test } from './testing/app.ts';

test('outside checkers fill the problems list, and are added and switched off in Settings', async ({
  launch,
  project,
  folder,
}) => {
  const dir = project({ 'chapters/01.story': 'scene start\n  > Hello.\n  end\n', 'theme.css': '', '.speller': '' });
  const { page } = await launch(dir, { PATH: join(PACKAGE_ROOT, 'node_modules/.bin') + delimiter + process.env.PATH });
  await page.getByRole('button', { name: 'No problems' }).click();
  writeFileSync(join(dir, 'theme.css'), 'p {\n  colr: red;\n}\n');
  const slip = page.getByRole('option', { name: /colr.*CSS · theme.css, line 2/ });
  await expect(slip).toBeVisible({ timeout: 20_000 });

  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Add a checker' }).click();
  const settings = page.getByRole('dialog');
  const speller = join(PACKAGE_ROOT, 'electron/checkers/testing/speller.ts');
  await settings.getByLabel('Name').fill('Speller');
  await settings.getByLabel('Marker file').fill('.speller');
  await settings.getByLabel('Command').fill('./speller');
  await page.keyboard.press('Enter');
  await expect(settings.getByRole('alert')).toContainText('whole path');
  await settings.getByLabel('Command').fill(`"${process.execPath}" "${speller}" "${join(folder(), 'log')}"`);
  await page.keyboard.press('Enter');
  await expect(settings.getByRole('checkbox', { name: 'Speller' })).toBeChecked();
  await settings.getByRole('checkbox', { name: 'CSS' }).uncheck();
  await settings.getByRole('button', { name: 'Done' }).click();
  await expect(slip).toBeHidden();

  await page.getByRole('textbox', { name: 'Script' }).getByText('Hello.').click();
  await page.keyboard.press('End');
  await page.keyboard.type(' teh');
  await expect(page.getByRole('option', { name: /Speller · 01, line 2/ })).toBeVisible({ timeout: 20_000 });
});
