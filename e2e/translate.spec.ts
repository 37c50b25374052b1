import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './testing/accessible.ts';
import { expect, test } from './testing/app.ts';
import { hum } from './testing/hum.ts';

const ONE = 'chapters/01.story';
const STORY = `character mira "Mira" ^mira00
scene start ^start0
  mira: The tide is [i]out[/i]. ^012e45
  > =1+1;=2 ^sum000
  > Gulls.
  > Gulls.
  end
`;

test('a story is translated and voiced, and an edit marks both for another look', async ({
  launch,
  project,
  folder,
}) => {
  const dir = project({ [ONE]: STORY, 'assets/voice/en/012e45.wav': hum() });
  const read = (file: string) => (existsSync(join(dir, file)) ? readFileSync(join(dir, file), 'utf8') : '');
  const change = (file: string, from: string, to: string) =>
    writeFileSync(join(dir, file), read(file).replace(from, to));
  const { page, menu, pick, quit } = await launch(dir);
  const press = (name: string) => page.getByRole('button', { name }).last().click();
  const rows = page.getByRole('list', { name: 'Lines' }).getByRole('listitem');
  const tide = rows.filter({ hasText: 'The tide' });
  const filter = page.getByRole('combobox', { name: 'Filter' });

  await page.getByRole('tab', { name: 'Translate' }).click();
  await press('Add a language');
  await page.getByLabel('Language code').fill('FR');
  await page.keyboard.press('Enter');
  await tide.getByRole('textbox').fill('La mer est basse.');
  await page.keyboard.press('Enter');
  await expect(tide).toContainText('leaves out [i]');
  await expect.poll(() => read('translations/fr.po')).toContain('La mer est basse.');
  change('translations/fr.po', 'basse', '[i]basse[/i]');
  await expect(tide.getByRole('textbox')).toHaveValue('La mer est [i]basse[/i].');

  change(ONE, 'tide is', 'tide was');
  await expect(tide.locator('ins')).toHaveText('was');
  await expectAccessible(page, '.translation');
  await tide.getByRole('textbox').fill('La mer était [i]basse[/i].');
  await press('Still right');
  await expect(tide.locator('ins')).toHaveCount(0);
  await expect(tide.getByRole('textbox')).toHaveValue(/était/);
  await menu('Undo');
  await expect(tide.locator('ins')).toHaveText('was');

  await press('Original');
  await filter.selectOption('Voice stale');
  await expect(rows).toHaveText([/Recorded forThe tide is out\./]);
  await press('Keep the recording');
  await expect(rows).toHaveCount(0);

  await filter.selectOption('Voice missing');
  await expect(rows).toHaveCount(3);
  const takes = folder({ 'take.wav': hum(), 'SUM000.WAV': hum() });
  const attach = async (...names: string[]) =>
    (await page.waitForEvent('filechooser')).setFiles(names.map((name) => join(takes, name)));
  await Promise.all([attach('take.wav'), press('Attach a recording')]);
  await expect(rows).toHaveCount(2);
  const [, id] = /Gulls\.\n {2}> Gulls\. \^(\w{6})\n/.exec(read(ONE))!;
  expect(existsSync(join(dir, `assets/voice/en/${id}.wav`))).toBe(true);
  await press('Files and voice');
  await Promise.all([attach('take.wav', 'SUM000.WAV'), page.getByRole('menuitem', { name: 'Attach' }).click()]);
  await expect(page.getByText('No spoken line has the id “take”')).toBeVisible();
  await expect(rows).toHaveCount(1);

  await pick(join(dir, 'script.csv'));
  await press('Files and voice');
  await page.getByRole('menuitem', { name: 'Export' }).click();
  await expect.poll(() => read('script.csv')).toMatch(/^\uFEFF"File name"/);
  expect(read('script.csv').split('\r\n').slice(1, 3)).toEqual([
    '"012e45.wav","start","mira","The tide was out.",,"current"',
    `"sum000.wav","start","Narrator","'=1+1; =2","mira: The tide was out.","current"`,
  ]);

  await press('Show in the story');
  await expect(page.getByRole('tab', { name: 'Translate' })).toHaveAttribute('aria-selected', 'false');

  await page.getByRole('tab', { name: 'Translate' }).click();
  await filter.selectOption('All lines');
  await press('French');
  await tide.getByRole('textbox').fill('Marée basse.');
  await quit();
  expect(read('translations/fr.po')).toContain('Marée basse.');
});
