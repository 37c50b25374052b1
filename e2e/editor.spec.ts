import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './testing/app.ts';
import { caretAfter, script } from './testing/script.ts';

const QUAY = 'chapters/01-quay.story';
const ROAD = 'chapters/02-road.story';
const STORY = {
  [QUAY]: 'chapter The Quay\n\nscene start\n  > The tide is out.\n  > A gull waits.\n  jump road\n',
  [ROAD]: 'chapter The Road\n\nscene road\n  > Dust rises.\n  end\n',
};

const reader = (dir: string, file: string) => () => readFileSync(join(dir, file), 'utf8');
const outline = (page: Page) => page.getByRole('navigation', { name: 'Outline' });

test('typing reaches the disk, changing only its own line and hiding its id', async ({ launch, project }) => {
  const stored = `\uFEFF${STORY[QUAY].replaceAll('\n', '\r\n')}`;
  const dir = project({ ...STORY, [QUAY]: stored });
  const { page } = await launch(dir);
  await caretAfter(page, 'The tide');
  await page.keyboard.type(' Far out.');
  await expect.poll(reader(dir, QUAY)).toMatch(/The tide is out\. Far out\. \^\w{6}\r\n/);
  expect(reader(dir, QUAY)().replace(/ Far out\. \^\w{6}/, '')).toBe(stored);
  await expect(script(page)).not.toContainText('^');
});

test('a new line keeps its indentation, and goes a step in under a choice', async ({ launch, project }) => {
  const dir = project(STORY);
  const { page } = await launch(dir);
  await caretAfter(page, 'A gull');
  await page.keyboard.type('\nchoice\n* Stay\n> You stay.');
  await expect.poll(reader(dir, QUAY)).toMatch(/\n {2}choice\n {4}\* Stay.*\n {6}> You stay\./);
});

test('text that looks like a line id can be typed, and the editor stays in step', async ({ launch, project }) => {
  const dir = project(STORY);
  const { page } = await launch(dir);
  await caretAfter(page, 'A gull');
  await page.keyboard.type('\n// see ^abc123 above\n> x ^abc123 y');
  await expect.poll(reader(dir, QUAY)).toMatch(/\/\/ see \^abc123 above\n {2}> x \^abc123 y \^\w{6}\n/);
});

test('an outside edit arrives live and leaves the caret where it was', async ({ launch, project }) => {
  const dir = project(STORY);
  const { page } = await launch(dir);
  await caretAfter(page, 'A gull');
  writeFileSync(join(dir, QUAY), STORY[QUAY].replace('  > The tide', '  > Dawn.\n  > The tide'));
  await expect(script(page)).toContainText('Dawn.');
  await page.keyboard.type(' It is patient.');
  await expect.poll(reader(dir, QUAY)).toMatch(/Dawn\.[^]*A gull waits\. It is patient\./);
});

test('undo and redo work by key and by menu, and go to the change', async ({ launch, project }) => {
  const dir = project(STORY);
  const { page, menu } = await launch(dir);
  await caretAfter(page, 'The tide');
  await page.keyboard.insertText(' Far out.');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(script(page)).not.toContainText('Far out.');
  await outline(page).getByRole('treeitem', { name: 'road', exact: true }).click();
  await expect(script(page)).toContainText('Dust rises.');
  await menu('Redo');
  await expect(script(page)).toContainText('The tide is out. Far out.');
  await expect(page.getByText('Line 4', { exact: true })).toBeVisible();
  await menu('Undo');
  await expect(script(page)).not.toContainText('Far out.');
  await expect.poll(reader(dir, QUAY)).toBe(STORY[QUAY]);
});

test('quitting saves keystrokes that are still in the page, and the project reopens there', async ({
  launch,
  project,
}) => {
  const dir = project(STORY);
  const app = await launch(dir);
  await outline(app.page).getByRole('treeitem', { name: 'road', exact: true }).click();
  await caretAfter(app.page, 'Dust');
  // The page is kept busy, so that the quit begins before these keystrokes have left it.
  await app.electron.evaluate(({ BrowserWindow }) => {
    void BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(`
      for (const end = Date.now() + 500; Date.now() < end; );
      for (const key of ' It settles.') document.execCommand('insertText', false, key);
    `);
  });
  await app.quit();
  expect(reader(dir, ROAD)()).toContain('Dust rises. It settles.');

  const { page } = await launch(dir);
  await expect(script(page)).toContainText('It settles.');
  await expect(page.getByText('Line 4', { exact: true })).toBeVisible();
});

test('a script with errors opens, lists them, shows its other scenes and saves', async ({ launch, project }) => {
  const dir = project({ ...STORY, [ROAD]: 'scene road\n  set = =\n  jump in\n\nscene inn\n  end\n' });
  const { page } = await launch(dir);
  await expect(outline(page).getByRole('treeitem', { name: 'inn' })).toBeVisible();
  await page.getByRole('button', { name: /\d problems/ }).click();
  const slip = page.getByRole('option', { name: /02-road, line 3/ });
  await slip.click();
  await expect(script(page).locator('.cm-lintRange-error').last()).toHaveText('in');
  await page.keyboard.press('End');
  await page.keyboard.type('n');
  await expect(slip).toBeHidden();
  await expect.poll(reader(dir, ROAD)).toContain('set = =\n  jump inn');
});

test('switching chapters straight after typing loses nothing', async ({ launch, project }) => {
  const dir = project(STORY);
  const { page } = await launch(dir);
  await caretAfter(page, 'A gull');
  await page.keyboard.type(' Two gulls.');
  await page.getByRole('button', { name: 'New chapter' }).click();
  await page.keyboard.press('Enter');
  await expect(script(page)).toContainText('Untitled');
  await outline(page).getByRole('treeitem', { name: 'The Quay' }).click();
  await expect(script(page)).toContainText('Two gulls.');
  expect(existsSync(join(dir, 'chapters/03-untitled.story'))).toBe(true);
});

test('the editor follows a chapter that is renamed, and leaves one that is removed', async ({ launch, project }) => {
  const dir = project(STORY);
  const { page } = await launch(dir);
  await caretAfter(page, 'A gull');
  const pier = 'chapters/01-pier.story';
  renameSync(join(dir, QUAY), join(dir, pier));
  await expect(page.getByText(pier, { exact: true })).toBeVisible();
  await caretAfter(page, 'A gull');
  await page.keyboard.insertText(' Still.');
  await expect.poll(reader(dir, pier)).toContain('A gull waits. Still.');
  rmSync(join(dir, pier));
  await expect(script(page)).toContainText('Dust rises.');
  await expect(page.getByText(`${pier} was removed.`)).toBeVisible();
});

test('typing that cannot land before its chapter is removed is kept in a note', async ({ launch, project }) => {
  const dir = project(STORY);
  const { page, electron } = await launch(dir);
  await caretAfter(page, 'A gull');
  await electron.evaluate(({ ipcMain, BrowserWindow }) => {
    const answer = ipcMain._invokeHandlers.get('request');
    BrowserWindow.getAllWindows()[0].webContents.ipc.handle('request', (event, name, input) =>
      name === 'type' ? new Promise(() => {}) : answer(event, name, input),
    );
  });
  await page.keyboard.type(' Precious words.');
  rmSync(join(dir, QUAY));
  await expect(page.getByRole('alert')).toContainText('Your text is kept in notes/01-quay (kept 1).md');
  expect(reader(dir, 'notes/01-quay (kept 1).md')()).toContain('A gull waits. Precious words.');
});

test('a paste that the project refuses is explained, and typing goes on', async ({ launch, project }) => {
  const dir = project(STORY);
  const { page } = await launch(dir);
  await caretAfter(page, 'A gull');
  await script(page).evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', `\n  > ${'gull '.repeat(200)}`.repeat(35_000));
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  await expect(page.getByRole('alert')).toContainText(/larger than.*Your last edit was not made/);
  await caretAfter(page, 'A gull');
  await page.keyboard.type(' Still.');
  await expect.poll(reader(dir, QUAY)).toContain('A gull waits. Still.');
});

test('a save that fails is announced, and made once it can be', async ({ launch, project }) => {
  const dir = project(STORY);
  const { page } = await launch(dir);
  await caretAfter(page, 'A gull');
  renameSync(dir, `${dir} away`);
  await page.keyboard.type(' Precious words.');
  await expect(page.getByRole('alert')).toContainText('Your changes are kept');
  await expect(page.getByText('Not saved')).toBeVisible();
  renameSync(`${dir} away`, dir);
  await expect.poll(reader(dir, QUAY)).toContain('Precious words.');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('the outline of a long novel renders only the rows in sight', async ({ launch, project }) => {
  const scenes = Array.from(
    { length: 3500 },
    (_, n) => `scene part_${n}\n  jump ${n < 3499 ? `part_${n + 1}` : 'start'}\n`,
  );
  const { page } = await launch(project({ [QUAY]: `${scenes.join('')}scene start\n  jump part_0\n` }));
  await expect(outline(page).getByRole('treeitem', { name: 'start', exact: true })).toBeInViewport();
  expect(await outline(page).getByRole('treeitem').count()).toBeLessThan(100);
});
