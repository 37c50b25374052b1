import { expectAccessible } from './testing/accessible.ts';
import { expect, test } from './testing/app.ts';

const STORY = `var coins = 0

scene start
  choice
    * {if coins > 1} Pay the fare
      jump ferry
    * Walk
      jump home

scene ferry
  set coins -= 1
  jump island

scene island
  jump home

scene home
  end
`;

test('the map shows the routes between two scenes, and what depends on one', async ({ project, launch }) => {
  const { page } = await launch(project({ 'chapters/1.story': STORY }));
  await page.getByRole('tab', { name: 'Map' }).click();
  const map = page.getByRole('listbox', { name: 'Scenes of the story' });
  await page.getByRole('button', { name: 'Find routes to a scene' }).click();
  await page.getByRole('menuitem', { name: 'home' }).click();
  const steps = page.getByRole('listbox', { name: 'Steps of the route' }).getByRole('option');
  await expect(steps).toHaveText(['1 start pick “Walk”']);
  await page.getByRole('combobox', { name: 'Route' }).selectOption('1');
  await expect(steps).toHaveText([/Pay the fare”, needs coins > 1/, /ferry/, /island/]);
  await expect(page.locator('.map-lit')).toHaveCount(4);
  await expectAccessible(page, '.map');

  await map.press('i');
  await expect(page.getByText('Without it, no reader could get to 3 scenes')).toBeVisible();
  await expect(page.getByRole('option', { name: '2 coins set in ferry' })).toBeVisible();
  await map.press('Escape');
  await expect(page.locator('.map-lit')).toHaveCount(0);
});
