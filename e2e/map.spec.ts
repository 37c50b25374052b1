import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './testing/accessible.ts';
import { expect, test } from './testing/app.ts';

const ONE = `// Fog on the quay.
scene start
  choice
    * Ring <b> & wait
      jump ferry
    * Walk
      jump home

scene home
  end home "Home Early"

scene attic
  > Dust.
`;

test('the map shows the story, links scenes, follows edits and exports itself', async ({ project, folder, launch }) => {
  const dir = project({ 'chapters/1.story': ONE, 'chapters/2.story': 'scene ferry\n  end away\n' });
  const { page, pick } = await launch(dir);
  await page.getByRole('tab', { name: 'Map' }).click();
  const map = page.getByRole('listbox', { name: 'Scenes of the story' });
  const scene = (name: string) => map.getByRole('option', { name: new RegExp(`^${name}`) });
  const written = () => readFileSync(join(dir, 'chapters/1.story'), 'utf8');
  await expect(scene('start')).toHaveAttribute('aria-selected', 'true');
  await page.getByRole('button', { name: 'Zoom to fit' }).click();
  await expect(scene('home')).toContainText('Ending: Home Early');
  await expect(scene('attic')).toContainText('Unreachable');
  await expectAccessible(page, '.map');

  await scene('attic').dragTo(scene('home'));
  await expect.poll(written).toMatch(/Dust\..*\n {2}jump home\n/);
  await scene('start').dragTo(scene('home'));
  await expect(page.getByText('“start” already leads to “home”.')).toBeVisible();

  await map.press('l');
  await page.getByRole('textbox', { name: 'Scene to lead to' }).pressSequentially('Att');
  await expect(page.getByRole('menuitem')).toHaveAttribute('data-focused');
  await page.keyboard.press('Enter');
  await expect.poll(written).toMatch(/\* Go to attic.*\n {6}jump attic/);
  await expect(scene('attic')).not.toContainText('Unreachable');

  const before = await scene('start').boundingBox();
  writeFileSync(join(dir, 'chapters/2.story'), '// Out to sea.\nscene ferry\n  end away\n');
  await expect(scene('start')).toBeVisible();
  await expect(page.locator('.map')).toContainText('Out to sea.');
  expect(await scene('start').boundingBox()).toEqual(before);

  const picture = join(folder(), 'map.svg');
  await pick(picture);
  await page.getByRole('button', { name: 'Export as SVG' }).click();
  await expect(page.getByText('The map is saved')).toBeVisible();
  const svg = readFileSync(picture, 'utf8');
  expect(svg).not.toMatch(/var\(|light-dark/);
  const texts = await page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('text, parsererror')].map(
        (each) => each.textContent,
      ),
    svg,
  );
  expect(texts).toEqual(expect.arrayContaining(['Ring <b> & wait', 'Out to sea.']));

  await map.press('ArrowDown');
  await expect(scene('start')).toHaveAttribute('aria-selected', 'false');
  await scene('home').click();
  await expect(map).toBeHidden();
});
