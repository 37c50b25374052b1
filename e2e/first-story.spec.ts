import { join } from 'node:path';
import { expectAccessible } from './testing/accessible.ts';
import { expect, PACKAGE_ROOT, test } from './testing/app.ts';
import { audienceOf } from './testing/audience.ts';
import { card, insert, speak, write } from './testing/cards.ts';
import { script } from './testing/script.ts';

const ART = join(PACKAGE_ROOT, 'example/assets');

test('a new writer makes three chapters and two endings without the script', async ({ launch, folder }) => {
  test.slow();
  const { page, pick } = await launch();
  const button = (name) => page.getByRole('button', { name, exact: true });
  const tab = (name) => page.getByRole('tab', { name }).click();
  const row = (name) => page.getByRole('treeitem', { name, exact: true });
  const slot = (name) => page.getByRole('combobox', { name, exact: true }).last();
  const kind = (name) => page.getByRole('group', { name: `${name} card` }).last();
  /** Types into the editor that has just opened. */
  const answer = async (typed) => {
    await expect(page.locator('input:focus')).toBeVisible();
    await write(page, `${typed}\n`);
    await expect(page.locator('input:focus')).toBeHidden();
  };
  const addBelow = async (above, label) => {
    await above.hover();
    await above.getByRole('button', { name: 'Add a card below' }).click();
    await write(page, `${label}\n`);
  };
  const addFile = async (file) => {
    const choosing = page.waitForEvent('filechooser');
    await button('Add a file…').click();
    await (await choosing).setFiles(join(ART, file));
    await expect(button('Add a file…')).toBeHidden();
  };
  const fillIn = async (owner, name, typed) => {
    await owner.hover();
    await owner.getByRole('combobox', { name, exact: true }).click();
    await answer(typed);
  };

  await test.step('a new project', async () => {
    await expect(button(/^New project/)).toBeVisible();
    await expectAccessible(page);
    await pick(join(folder(), 'The Last Train'));
    await button(/^New project/).click();
    await expect(row('opening')).toBeVisible();
  });

  await test.step('a character', async () => {
    await tab('Cast');
    await button('New character').click();
    await page.getByLabel('Name', { exact: true }).fill('Wren Hale');
    await page.keyboard.press('Enter');
    await expect(page.getByLabel('Short name')).toHaveValue('wren_hale');
  });

  await test.step('pictures and music', async () => {
    await tab('Cards');
    await slot('Picture').click();
    await addFile('backgrounds/platform_dusk.svg');
    await addBelow(kind('background'), 'Music');
    await addFile('music/lamplight.opus');
    await addBelow(kind('music'), 'Show');
    await answer('Wren');
    await expect(slot('Who')).toHaveText('Wren Hale');
    await kind('show').hover();
    await kind('show').getByRole('combobox', { name: 'Pose' }).click();
    await addFile('sprites/wren/calm.svg');
  });

  await test.step('dialogue', async () => {
    await (await card(page, 'Every story')).getByRole('textbox').fill('The last train is late.');
    await write(page, '\n');
    await speak(page, 'Wren');
    await write(page, 'Is this seat taken?');
    await expect(audienceOf(page).stage.getByText('Is this seat taken?')).toBeVisible();
  });

  await test.step('a choice that sets a variable', async () => {
    await button('New chapter').click();
    await answer('The Tunnel');
    await expect(row('the_tunnel')).toHaveAttribute('aria-selected', 'true');
    await expect(slot('Name')).toHaveText('the_tunnel');
    await addBelow(kind('scene'), 'Narration');
    await write(page, 'The lights go out.\n');
    await insert(page, 'Choice');
    await write(page, 'Take her hand\nShe holds on.\n\nKeep still\nThe dark goes by.');
    await addBelow(await card(page, 'She holds on.'), 'Set');
    await answer('Trust');
    await fillIn(kind('set'), 'Value', '1');
  });

  await test.step('two endings', async () => {
    await button('New chapter').click();
    await answer('Morning');
    await expect(row('morning')).toHaveAttribute('aria-selected', 'true');
    await expect(slot('Name')).toHaveText('morning');
    await fillIn(kind('end'), 'Name of the ending', 'Alone');
    await button('New scene').click();
    await answer('Same Stop');
    await expect(row('same_stop')).toHaveAttribute('aria-selected', 'true');
    await expect(slot('Name')).toHaveText('same_stop');
    await addBelow(kind('scene'), 'Narration');
    await write(page, 'You step down together.');
    await fillIn(kind('end'), 'Name of the ending', 'Together');
    const rows = ['The Beginning', 'opening', 'The Tunnel', 'the_tunnel', 'Morning', 'morning', 'same_stop'];
    await expect(page.getByRole('treeitem')).toHaveText(rows);
  });

  await test.step('a condition', async () => {
    await addBelow(page.getByRole('group', { name: 'scene card' }).first(), 'If');
    await slot('Add a variable').click();
    await write(page, 'trust\n');
    await expect(page.getByRole('group', { name: 'Row 1' })).toBeVisible();
    await page.keyboard.press('Escape');
    await page.getByRole('textbox', { name: 'Narration' }).first().click();
    await insert(page, 'Jump');
    await answer('Same Stop');
    await expect(slot('Destination')).toHaveText('same_stop');
  });

  await test.step('links on the map', async () => {
    await tab('Map');
    const scene = (name) =>
      page.getByRole('listbox', { name: 'Scenes of the story' }).getByRole('option', { name: new RegExp(`^${name}`) });
    for (const [from, to] of [
      ['opening', 'the_tunnel'],
      ['the_tunnel', 'morning'],
    ]) {
      await button('Zoom to fit').click();
      await scene(from).dragTo(scene(to));
      await expect(scene(to)).not.toContainText('Unreachable');
    }
    await expect(page.getByText('No problems').first()).toBeVisible();
  });

  await test.step('both endings play', async () => {
    const audience = audienceOf(page);
    const { lines, pictures } = await audience.playThrough([0, 0]);
    expect(lines).toEqual(expect.arrayContaining(['Is this seat taken?', 'You step down together.']));
    expect(pictures).toEqual(expect.arrayContaining(['platform_dusk', 'wren_hale calm']));
    await expect(audience.stage.getByText('Together', { exact: true })).toBeVisible();
    await audience.playThrough([0, 1]);
    await expect(audience.stage.getByText('Alone', { exact: true })).toBeVisible();
  });

  const views = {
    Cards: kind('end'),
    Map: button('Zoom to fit'),
    Assets: page.getByRole('gridcell', { name: 'platform_dusk' }),
    Cast: page.getByLabel('Short name'),
    Notes: page.getByLabel('First scene'),
    Script: script(page),
    Search: button('Replace all'),
    History: page.getByText('First opened'),
  };
  for (const [name, content] of Object.entries(views)) {
    await test.step(`${name} is accessible`, async () => {
      await tab(name);
      await expect(content).toBeVisible();
      await expectAccessible(page);
    });
  }
});
