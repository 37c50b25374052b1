import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible } from './testing/accessible.ts';
import { expect, test } from './testing/app.ts';
import { caretAfter } from './testing/script.ts';

const QUAY = 'chapters/01-quay.story';
const STORY = {
  [QUAY]: `chapter The Quay

character mira  "Mira" // the pilot
var trust = 0

// Mira waits.
scene start
  mira (calm): The tide is out.
  set trust += 1
  jump road

scene road
  > You have {trust} friends.
  end
`,
  'assets/sprites/mira/calm.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 9"><circle cx="3" cy="4" r="2" fill="teal"/></svg>',
};

const reader = (dir: string, file: string) => () => readFileSync(join(dir, file), 'utf8').replace(/ \^\w{6}/g, '');
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function enter(page: Page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test('characters and variables are edited without the script', async ({ launch, project }) => {
  const dir = project(STORY);
  const { page, menu } = await launch(dir);
  const quay = reader(dir, QUAY);
  await page.getByRole('tab', { name: 'Cast' }).click();
  await expect(page.getByText('Speaks 4 words')).toBeVisible();
  await enter(page, 'Shown name', 'Captain "M"');
  await page.getByLabel('Colour').fill('#336699');
  await expect.poll(quay).toBe(STORY[QUAY].replace('"Mira"', String.raw`"Captain \"M\"" color "#336699"`));
  await enter(page, 'Pose calm', 'still');
  await expect.poll(quay).toContain('mira (still):');
  await enter(page, 'Short name', 'The Pilot');
  await expect.poll(quay).toContain('the_pilot (still):');
  await expectAccessible(page, '.cast');

  await press(page, 'New character');
  await enter(page, 'Name', 'Old Zoë');
  await expect(page.getByLabel('Short name')).toHaveValue('old_zoë');
  await expect.poll(quay).toContain('// the pilot\ncharacter old_zoë "Old Zoë" color');

  await page.getByRole('option', { name: 'trust', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Where it is set' }).getByRole('option')).toHaveText(/set trust/);
  await expect(page.getByRole('region', { name: 'Where it is read' }).getByRole('option')).toHaveText(/friends/);
  await enter(page, 'First value', 'many');
  await expect(page.getByText('“many” is not a number')).toBeVisible();
  await enter(page, 'First value', '۳');
  await page.getByLabel('Keep between playthroughs').check();
  await expect.poll(quay).toContain('var persistent trust = 3\n');
  await page.getByLabel('Holds').selectOption('Text');
  await expect(page.getByText('The first value of “trust” was 3, and is now reset.')).toBeVisible();
  await menu('Undo');
  await expect(page.getByLabel('First value')).toHaveValue('3');
  await press(page, 'Remove this variable');
  await expect(page.getByRole('dialog')).toContainText('used in 2 places');
  await press(page, 'Remove');
  await expect.poll(quay).not.toContain('var ');
  await menu('Undo');
  await expect.poll(quay).toContain('var persistent trust = 3\n');
});

test('the story, its synopses and its notes are edited, and the chapter keeps its place', async ({
  launch,
  project,
}) => {
  const dir = project(STORY);
  const { page } = await launch(dir);
  const manifest = reader(dir, 'greenroom.json');
  const before = manifest();
  await caretAfter(page, 'You have');
  await page.getByRole('tab', { name: 'Notes' }).click();
  await expect(page.getByRole('table', { name: 'Words by character' })).toHaveText('Mira4');
  await enter(page, 'Title', 'High Tide');
  await enter(page, 'First scene', 'Road');
  await page.getByLabel('Language').selectOption('Urdu');
  await expect
    .poll(manifest)
    .toBe(before.replace('Low', 'High').replace(':"start"', ':"road"').replace('"en"', '"ur"'));

  await page.getByRole('option', { name: 'Synopses' }).click();
  await page.getByRole('textbox', { name: 'road' }).fill('They count friends.');
  await expect.poll(reader(dir, QUAY)).toBe(STORY[QUAY].replace('scene road', '// They count friends.\nscene road'));

  await press(page, 'New note');
  await enter(page, 'Name', 'World: tides');
  const text = page.getByRole('textbox', { name: 'Note text' });
  await expect(text).toBeFocused();
  await page.keyboard.type('Two moons.');
  await expect.poll(reader(dir, 'notes/World tides.md')).toBe('Two moons.');
  writeFileSync(join(dir, 'notes/World tides.md'), 'Three moons.');
  await expect(text).toHaveText('Three moons.');
  await enter(page, 'Note title', 'Moons');
  await expect(page.getByRole('option', { name: 'Moons' })).toHaveAttribute('aria-selected', 'true');
  await expectAccessible(page, '.notes');

  await page.getByRole('tab', { name: 'Script' }).click();
  await expect(page.locator('.cm-activeLine')).toContainText('You have');

  await page.getByRole('tab', { name: 'Notes' }).click();
  await page.getByRole('option', { name: 'Moons' }).click();
  await press(page, 'Remove this note');
  await press(page, 'Remove');
  await expect.poll(() => existsSync(join(dir, 'notes/Moons.md'))).toBe(false);
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue('High Tide');
});
