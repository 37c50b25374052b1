import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from './testing/app.ts';
import { FILE, testOn } from './testing/at-work.ts';
import { panelOf } from './testing/panel.ts';
import { caretAfter, script } from './testing/script.ts';

const STORY = 'scene start\n  > The tide is out.\n  > Gulls wait.\n  > Night falls.\n  end\n';
const SEA = 'assets/backgrounds/sea.svg';
const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9"><path d="M0 0h16v9H0z" fill="teal"/></svg>';
const SUMMARY = { status: 'done', outcome: 'Turned', changed: [], checks: [], links: [`${FILE}:4`, 'elsewhere'] };

const test = testOn(STORY);

test('a command is reviewed, undone around an overlap, and remembered after a restart', async ({ working, launch }) => {
  const { app, dir, panel, agent, write, edit, record, onDisk } = working;
  const { page } = app;
  await edit('out', 'in');
  await edit('Night', 'Rain');
  await write('add_asset', { file: SEA, base64: btoa(PICTURE) });
  await agent.report('result', 'Turned.', SUMMARY);
  await expect(record.locator('ins mark')).toHaveText(['in', 'Rain']);
  await expect(record.getByRole('img', { name: SEA })).toHaveJSProperty('naturalWidth', 16);

  await expect(page.getByRole('region', { name: 'Summary' }).getByRole('link')).toHaveCount(1);
  await page.getByRole('link', { name: `${FILE}:4` }).click();
  await expect(script(page)).toBeFocused();
  await page.keyboard.press('End');
  await page.keyboard.type(' Hard.');
  await expect(record).toContainText('Rain falls. Hard.');
  await caretAfter(page, 'scene start');
  await page.keyboard.type('\n> Dawn.');
  await record.locator('ins').first().click();
  await expect(script(page)).toBeFocused();
  await page.keyboard.press('End');
  await page.keyboard.type('!');
  await expect(script(page)).toContainText('is in.!');
  await page.keyboard.press('Backspace');

  await panel.button('Revert this change').first().click();
  await expect(script(page)).toContainText('is out.');
  await panel.button('Restore this change').click();
  await expect(script(page)).toContainText('is in.');
  await panel.button('Keep this change').first().click();
  await expect(record).toContainText('Kept');
  const bytes = onDisk();

  await panel.button('Undo this command').click();
  await expect(record.locator('.diff-line')).toHaveText([/Night falls/, /Rain falls/, /Rain falls\. Hard/]);
  await panel.button('Undo the rest').click();
  await expect(record).toContainText('2 reverted');
  expect(onDisk()).toMatch(/Dawn[^]*is out[^]*Hard/);
  expect(existsSync(join(dir, SEA))).toBe(false);
  await script(page).focus();
  await page.keyboard.press('ControlOrMeta+z');
  await panel.button('Undo this command').click();
  expect(onDisk()).toBe(bytes);
  await page.getByRole('checkbox', { name: 'Take this back too' }).check();
  await panel.button('and the rest').click();
  await expect(record).toContainText('3 reverted');

  await app.quit();
  const again = panelOf(await launch(dir));
  await again.button('Redo this command').click();
  await expect(again.conversation).toContainText('Kept');
  expect(onDisk()).toBe(bytes);
});

test('an approval shows hidden characters, and a rejection carries its note', async ({ working }) => {
  const { panel, edit } = working;
  await panel.permit('radio', 'For every change');
  const editing = edit('out', '\u202Ein');
  await expect(panel.approval.locator('ins')).toContainText('‹U+202E›in');
  await panel.approval.getByRole('textbox').fill('Leave the tide alone');
  await panel.button('Reject').click();
  expect(JSON.stringify(await editing)).toContain('Leave the tide alone');
});

test('an approval to overwrite a picture shows the old one and the new', async ({ working }) => {
  const { panel, write } = working;
  await write('add_asset', { file: SEA, base64: btoa(PICTURE) });
  await panel.permit('checkbox', 'Delete');
  const adding = write('add_asset', { file: SEA, base64: btoa(PICTURE.replace('"16"', '"32"')) });
  const shown = (name) => panel.approval.getByRole('figure', { name }).getByRole('img');
  await expect(shown('Today')).toHaveJSProperty('naturalWidth', 16);
  await expect(shown('The agent’s')).toHaveJSProperty('naturalWidth', 32);
  await panel.button('Allow once').click();
  expect((await adding).status).toBe('applied');
});

test('a long record lays out only what is in sight, and undoing a running command cancels it', async ({ working }) => {
  const { panel, edit, record, onDisk } = working;
  await edit('  end', `${Array.from({ length: 5000 }, (_, wave) => `  > Wave ${wave}.\n`).join('')}  end`);
  await expect(record).toContainText('Wave 0.');
  expect(await record.locator('ins').count()).toBeLessThan(100);
  await panel.button('Undo this command').click();
  await expect(panel.conversation).toContainText('Cancelled');
  await expect.poll(onDisk).toBe(STORY);
  expect((await edit('out', 'in')).isError).toBe(true);
});

test('a record far up the conversation catches up when it is scrolled to', async ({ working }) => {
  const { app, panel, agent, edit, record } = working;
  await edit('Night', 'Rain');
  await agent.report('result', 'Turned.', SUMMARY);
  await panel.send('Again');
  await agent.wait();
  await edit('out', 'in');
  await agent.report('result', 'And so on.\n\n'.repeat(100), SUMMARY);
  await expect(record.last()).toBeInViewport();

  await caretAfter(app.page, 'Rain falls.');
  await app.page.keyboard.type(' Hard.');
  await caretAfter(app.page, 'The tide is in.');
  await app.page.keyboard.type(' High.');
  await expect(record.last()).toContainText('High.');
  await expect(record.first()).not.toContainText('Hard.');
  await record.first().scrollIntoViewIfNeeded();
  await expect(record.first()).toContainText('Hard.');
});
