import { expectAccessible } from './testing/accessible.ts';
import { expect, test } from './testing/app.ts';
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
