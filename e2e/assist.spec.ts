import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './testing/accessible.ts';
import { expect, test as base } from './testing/app.ts';
import { FILE, testOn } from './testing/at-work.ts';
import { card, insert, speak, write } from './testing/cards.ts';
import { caretAfter, script } from './testing/script.ts';

const TWO = 'chapters/02.story';
const STORY = `character mira "Mira"

scene start
  background quay
  mira: Hello.
  call cellar
  jump celar
`;
const FILES = {
  [FILE]: STORY,
  [TWO]: '// Under the inn.\nscene cellar\n  wait    1\n  > Dark.\n  return\n',
  'assets/backgrounds/quay.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9"><path d="M0 0h16v9H0" fill="teal"/></svg>',
};

const test = base.extend({
  open: async ({ launch, project }, use) => {
    const dir = project(FILES);
    const app = await launch(dir);
    const { page } = app;
    const saved = (file = FILE) => readFileSync(join(dir, file), 'utf8').replace(/ \^\w{6}$/gm, '');
    await page.getByRole('tab', { name: 'Script' }).click();
    await expect(script(page).locator('.cm-lintRange-error')).toHaveText('celar');
    await use({
      ...app,
      saved,
      press: (key) => page.keyboard.press(key),
      holds: (text, file) => expect.poll(() => saved(file)).toContain(text),
    });
  },
});

test('suggestions wait to be chosen, and keep out of prose and of an input method', async ({
  open: { page, press, holds },
}) => {
  const list = page.getByRole('listbox', { name: 'Completions' });
  // A list for older text stays on screen, out of use, until the next one comes.
  const current = page.locator('.cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)');
  await caretAfter(page, 'Hello.');
  await write(page, '\nbackground q');
  await expect(list.getByRole('option', { name: 'quay' }).locator('img')).toHaveJSProperty('naturalWidth', 16);
  await expectAccessible(page);
  await write(page, '\ncall ce');
  await holds('  background q\n  call ce\n');
  await expect(current.getByRole('option', { name: 'cellar' })).toBeVisible();
  await press('ArrowDown');
  await write(page, '\n\nmi');
  await expect(current.getByRole('option', { name: 'mira' })).toBeVisible();
  await write(page, '\tThe ce');
  await holds('  call cellar\n  mira: The ce\n');
  await expect(list).toBeHidden();

  await write(page, '\ncall ');
  await expect(list).toBeVisible();
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', { text: 'c', selectionStart: 1, selectionEnd: 1 });
  await holds('The ce\n  call c\n');
  await expect(list).toBeHidden();
  await input.send('Input.insertText', { text: '地下' });
  await holds('The ce\n  call 地下\n');
});

test('a name is explained, mended, followed, listed and renamed; a chapter is folded and formatted', async ({
  open: { page, press, holds, menu },
}) => {
  const name = (text) => script(page).getByText(text, { exact: true }).last();
  await name('cellar').hover();
  await expect(page.locator('.script-hover')).toContainText('Under the inn.');
  await name('celar').hover();
  await expect(page.getByRole('button', { name: 'Create the scene "celar"' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Change to "cellar"' }).click();
  await holds('jump cellar');
  await caretAfter(page, 'jump cellar');
  await press('ControlOrMeta+z');
  await holds('jump celar');
  await press('ControlOrMeta+.');
  await page.getByRole('menuitem', { name: 'Change to "cellar"' }).press('Enter');
  await holds('jump cellar');

  await name('cellar').click({ modifiers: ['ControlOrMeta'] });
  await expect(script(page)).toContainText('Dark.');
  await press('F2');
  const field = page.getByRole('textbox', { name: 'New name' });
  await expect(field).toBeFocused();
  await write(page, 'start\n');
  await expect(page.getByRole('dialog', { name: 'Rename' })).toContainText('There is already a scene called "start"');
  await expectAccessible(page, '.caret-popup');
  await field.fill('vault');
  await press('Enter');
  await holds('  call vault\n  jump vault\n');
  await expect(script(page)).toBeFocused();
  await press('ControlOrMeta+z');
  await expect(page.getByText('Undo: Rename')).toBeVisible();
  await expect(script(page)).toContainText('scene cellar');
  await press('ControlOrMeta+Shift+Z');
  await holds('  call vault\n  jump vault\n');

  await menu('Format Chapter');
  await holds('scene vault\n  wait 1\n', TWO);
  await page.locator('.fold-marker.is-open').last().click();
  await expect(script(page)).not.toContainText('Dark.');
  await menu('Unfold All');
  await caretAfter(page, 'scene vault');
  await press('Shift+F12');
  await expect(page.getByRole('dialog', { name: 'References' }).getByRole('option')).toHaveCount(2);
  await expectAccessible(page, '.caret-popup');
  await page.getByRole('option', { name: 'jump vault' }).click();
  await expect(script(page)).toContainText('Hello.');
  await expect(script(page)).toBeFocused();
  await press('F12');
  await expect(script(page)).toContainText('Dark.');
});

test('cards offer quick fixes, take script, and add scenes, synopses and a character just once', async ({
  open: { page, holds, saved },
}) => {
  await page.getByRole('tab', { name: 'Cards' }).click();
  await expect(page.getByRole('button', { name: 'Change to "cellar"' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Change to "cellar"' }).click();
  await holds('jump cellar');

  await (await card(page, 'Hello.')).getByRole('textbox').click();
  for (const words of ['Aye.', 'Nay.']) {
    await write(page, '\n');
    await speak(page, 'Old Tom');
    await write(page, words);
  }
  await holds('  old_tom: Aye.\n  old_tom: Nay.\n');
  expect(saved().match(/character old_tom/g)).toHaveLength(1);

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'wait 2\r\n\tif true\r\n\t\t> Rain. ^abc123\r\n\r\nscene attic\r\n\tend\r\n');
    document.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  });
  // At once, before the outline can know of the pasted scene.
  await write(page, '\n');
  await insert(page, 'Scene');
  await holds('Nay.\n  wait 2\n  if true\n    > Rain.\n');
  await holds('  call cellar\n  jump cellar\n\nscene new_scene\n  end\n\nscene attic\n  end\n');
  await page.getByRole('button', { name: 'Add a synopsis' }).nth(1).click();
  await write(page, 'Later.');
  await holds('// Later.\nscene new_scene\n');
});

testOn(STORY)('an agent is told of a line, and its quick fix goes to edit_script as it is', async ({ working }) => {
  const { agent, onDisk } = working;
  const explain = (line) => agent.work('explain_line', { file: FILE, line });
  expect((await explain(5)).names).toMatchObject([{ heading: expect.stringContaining('mira') }]);
  expect(await explain(99)).toMatchObject({ isError: true });
  const { version, fixes } = await explain(7);
  const { edits } = fixes.find(({ title }) => title === 'Create the scene "celar"');
  await agent.work('edit_script', { version, edits });
  await expect.poll(onDisk).toContain('scene celar');
});
