import { expectAccessible } from './testing/accessible.ts';
import { expect, test } from './testing/app.ts';
import { card } from './testing/cards.ts';
import { panelOf } from './testing/panel.ts';
import { script } from './testing/script.ts';

const FILES = {
  'chapters/01.story': 'scene start\n  > Low tide.\n  jump café_door\n',
  'chapters/02.story': 'chapter Town\n\nscene café_door\n  > A bell.\n  end\n',
};

test('the palette, the shortcuts and the menus reach every view and scene', async ({ launch, project }) => {
  const app = await launch(project(FILES));
  const { page } = app;
  const selected = page.getByRole('tablist', { name: 'Views' }).getByRole('tab', { selected: true });
  await expect(page.getByRole('treeitem', { name: 'Town' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+3');
  await expect(selected).toHaveText('Map');

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('Cafe do');
  await expect(page.getByRole('menuitem')).toHaveText([/café_door/]);
  await expect(page.getByRole('menuitem')).toHaveAttribute('data-focused');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(script(page)).toContainText('A bell.');
  await expect(script(page)).toBeFocused();

  await page.keyboard.press('F6');
  await expect(panelOf(app).message).toBeFocused();
  await app.menu('Show Cards');
  await expect(selected).toHaveText('Cards');
});

test('pane widths, the theme and the view outlast a restart', async ({ launch, project }) => {
  const dir = project(FILES);
  const first = await launch(dir);
  await first.page.getByRole('tab', { name: 'Cards' }).click();
  const splitter = (page) => page.getByRole('separator', { name: 'left pane' });
  await splitter(first.page).press('ArrowRight');
  await expect(splitter(first.page)).toHaveAttribute('aria-valuenow', '264');
  await first.menu('Settings…');
  await first.page.getByRole('radio', { name: 'Dark' }).check();
  await first.quit();

  const { page } = await launch(dir);
  await expect(page.getByRole('navigation', { name: 'Outline' })).toHaveCSS('width', '264px');
  await expect(page.getByRole('tab', { name: 'Cards' })).toHaveAttribute('aria-selected', 'true');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(26, 27, 26)');
});

test('on macOS, cards take ⌘ for their shortcuts and leave Control alone', async ({ launch, project }) => {
  const { page } = await launch(project(FILES));
  await page.getByRole('tab', { name: 'Cards' }).click();
  await page.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }));
  await page.reload();
  await (await card(page, 'Low tide.')).click();
  await page.keyboard.press('Control+d');
  await page.keyboard.press('Meta+d');
  await page.getByRole('tab', { name: 'Script' }).click();
  await expect(script(page).getByText('Low tide.')).toHaveCount(2);
});

test('going back to a view brings back its menu bar, and builds no other', async ({ launch, project }) => {
  const { page, electron } = await launch(project(FILES));
  const menuOf = async (view, action) => {
    await page.getByRole('tab', { name: view }).click();
    const labels = ({ Menu }) =>
      Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items.map(({ label }) => label));
    await expect
      .poll(() => electron.evaluate(labels))
      .toEqual(expect.arrayContaining([action, 'How does a reader get here?']));
    return electron.evaluateHandle(({ Menu }) => Menu.getApplicationMenu());
  };
  const first = await menuOf('Map', 'Export as SVG…');
  await menuOf('Assets', 'Add pictures or audio…');
  const again = await menuOf('Map', 'Export as SVG…');
  expect(await again.evaluate((again, first) => again === first, first)).toBe(true);
});
