import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FERRY } from '../electron/prover/testing/ferry.ts';
import { expectAccessible } from './testing/accessible.ts';
import { expect, test } from './testing/app.ts';
import { script } from './testing/script.ts';

const CHAPTER = 'chapters/01.story';

test('story health shows faults, shut blocks and endings, and replays their routes', async ({ launch, project }) => {
  const dir = project({ [CHAPTER]: FERRY });
  const { page } = await launch(dir);
  const stage = page.frameLocator('iframe[title="Stage"]');
  const entry = (words: string) => page.locator('.health-entries > li', { hasText: words });
  await page.getByRole('tab', { name: 'Map' }).click();
  await expect(page.getByRole('option', { name: 'vault' })).toContainText('Unreachable');

  await page.getByRole('tab', { name: 'Story health' }).click();
  await expect(page.getByRole('heading', { name: 'A reader can get stuck in 1 place.' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Where a reader gets stuck' })).toContainText('Look awayGo below');
  await expect(page.getByRole('button', { name: 'if trust > 5' }).first()).toBeVisible();
  await expectAccessible(page);

  await entry('The Far Bank').getByRole('button', { name: 'Save as test' }).click();
  await expect(page.getByText('Route to across').first()).toBeVisible();
  await entry('Clear Water').getByRole('button', { name: 'Replay on stage' }).click();
  await expect(stage.getByText('The fog lifts.')).toBeVisible();
  await entry('An Old Hand').getByRole('button', { name: 'Replay in debugger' }).click();
  await expect(stage.getByText('An Old Hand')).toBeVisible();

  writeFileSync(join(dir, CHAPTER), 'scene start\n  > Calm.\n  end\n');
  await expect(page.getByRole('heading', { name: 'The story has changed' })).toBeVisible();
  await page.getByRole('button', { name: 'Prove again' }).click();
  await expect(page.getByRole('heading', { name: 'Every line and ending can be reached' })).toBeVisible();
});

test('a writer asks the way to a line, and plays from it as a real reader', async ({ launch, project }) => {
  const { page, menu } = await launch(project({ [CHAPTER]: FERRY }));
  const stage = page.frameLocator('iframe[title="Stage"]');
  await script(page).getByText('The wheel is cold').click();
  await page.getByRole('button', { name: 'Play from here' }).click();
  await expect(stage.getByText('Trust is 2.')).toBeVisible();

  await script(page).getByText('The far bank comes').click();
  await menu('How does a reader get here?');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('With a condition').fill('trust == 0');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('listitem')).toHaveText(['Look away', 'Stay on deck']);
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Replay on stage' }).click();
  await expect(stage.getByText('The far bank comes.')).toBeVisible();

  await script(page).getByText('jump vault').click();
  await page.getByRole('button', { name: 'Play from here' }).click();
  await expect(page.getByText('No reader’s route to this line')).toBeVisible();
  await expect(stage.getByText('Gold.')).toBeVisible();
});
