import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './testing/accessible.ts';
import { expect, test } from './testing/app.ts';

const FILE = 'chapters/01-quay.story';
const STORY = `var trust = 0

scene start
  background  _ // later
  show mira
  music tide
  set trust += 1
  if true
    jump _
  choice
    * Stay
      end
`;
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 5"><path d="M0 0h8v5H0z" fill="teal"/></svg>';

test('a card is filled in through its sentence', async ({ launch, project }) => {
  const dir = project({ [FILE]: STORY, 'assets/backgrounds/Café Night.svg': PICTURE });
  const { page } = await launch(dir);
  await page.getByRole('tab', { name: 'Cards' }).click();
  const saved = (text: string) => expect.poll(() => readFileSync(join(dir, FILE), 'utf8')).toContain(text);
  const slot = (name: string) => page.getByRole('combobox', { name, exact: true });
  const enter = async (name: string, typed: string) => {
    await slot(name).click();
    await page.keyboard.type(`${typed}\n`);
  };

  await slot('Picture').click();
  await expect(page.getByRole('option', { name: 'Café Night' })).toBeVisible();
  await expectAccessible(page, '.slot-editor');
  await page.keyboard.type('cafe\n');
  await saved('  background  "Café Night" // later');
  await expect(slot('Picture')).toBeFocused();

  await enter('Position', '30');
  await saved('show mira at 30%');
  await enter('Destination', 'Old Harbour');
  await saved('jump old_harbour');
  await saved('scene old_harbour');

  await enter('Value', 'lots');
  await expect(page.getByRole('alert').filter({ hasText: 'Write a number' })).toBeVisible();
  await page.getByRole('textbox', { name: 'Number' }).fill('3');
  await page.mouse.click(700, 20);
  await saved('set trust += 3');

  await slot('Condition').click();
  await enter('Add a variable', 'Brave');
  await expect(page.getByRole('group', { name: 'Row 1' })).toBeVisible();
  await enter('Add a visit', 'old');
  await slot('How the rows combine').selectOption('any');
  await saved('if brave >= 1 or visited(old_harbour)');
  await expectAccessible(page, '.slot-editor');
  await page.keyboard.press('Escape');

  await slot('When it is offered').click();
  await page.getByRole('checkbox', { name: 'Only until' }).check();
  await page.keyboard.press('Escape');
  await saved('* {once} Stay');

  await page.getByRole('textbox', { name: 'Option' }).click();
  await page.keyboard.press('End');
  await page.keyboard.type('\n/sound\n');
  await expect(slot('Find or name some audio')).toBeFocused();
  await page.keyboard.type('Far Bell\n');
  await saved('sound "Far Bell"');

  await slot('Name').first().click();
  await page.keyboard.type('Faith\n');
  await saved('set faith += 3');
});
