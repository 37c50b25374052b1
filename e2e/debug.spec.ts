import { expectAccessible } from './testing/accessible.ts';
import { expect, test } from './testing/app.ts';
import { caretAfter, script } from './testing/script.ts';

const SCRIPT = `character ann "Ann"
var trust = 0

scene start
  ann: The boat is late.
  call greet(2)
  choice
    * Wait
      ann: Trust is {trust}.
    * Pace
      jump pacing
  end

scene greet(warmth)
  set trust = trust + warmth
  > A nod.
  return

scene pacing
  > Up and down.
  jump pacing
`;

test('a writer pauses a story, looks, changes a value, steps back, edits and replays', async ({ launch, project }) => {
  const dir = project({ 'chapters/01.story': SCRIPT });
  const app = await launch(dir);
  const { page } = app;
  const pane = page.locator('.debug');
  const stage = page.frameLocator('iframe[title="Stage"]');
  const press = (name: string) => pane.getByRole('button', { name }).click();
  const paused = page.locator('.line-paused');
  const trust = pane.getByRole('textbox', { name: 'trust' });
  const enter = async (name: string, text: string) => {
    await pane.getByRole('textbox', { name }).fill(text);
    await page.keyboard.press('Enter');
  };

  const line = await script(page).locator('.cm-line', { hasText: 'set trust' }).boundingBox();
  const margin = await page.locator('.breakpoint-margin').boundingBox();
  await page.mouse.click(margin.x + margin.width / 2, line.y + line.height / 2);
  await expect(page.locator('.breakpoint')).toHaveCount(1);
  await page.keyboard.press('F5');
  await expect(paused).toContainText('set trust');
  await expect(stage.getByText('The boat is late.')).toBeVisible();
  await expect(pane.getByRole('region', { name: 'Call stack' })).toContainText('called from start');
  await enter('Condition at line 15', 'warmth > 1');
  await enter('warmth', '5');
  await enter('Work out', 'trust + warmth');
  await expect(pane.locator('output')).toHaveText('5');
  await expectAccessible(page, '.debug');

  await page.keyboard.press('F10');
  await expect(trust).toHaveValue('5');
  await press('Step back');
  await expect(trust).toHaveValue('0');
  await press('Break when trust changes');
  await press('Continue');
  await expect(paused).toContainText('A nod.');
  await press('Remove the breakpoint on trust');
  await press('Continue');
  await stage.getByRole('button', { name: 'Pace' }).click();
  await expect(pane.getByRole('status').first()).toHaveText('Playing…');
  await page.keyboard.press('F5');
  await expect(pane.getByRole('region', { name: 'Call stack' })).toContainText('pacing');

  await caretAfter(page, 'The boat is late.');
  await page.keyboard.press('Enter');
  await page.keyboard.type('> Rain.');
  await expect(pane).toContainText('The story has been edited.');
  await expect(paused).toHaveCount(0);
  await press('Replay with the edits');
  await expect(paused).toContainText('set trust');
  await expect(stage.getByText('Rain.')).toBeVisible();
  await app.menu('Show Cards');
  await expect(page.locator('.card[data-line="16"] [data-paused]')).toHaveAttribute('aria-pressed', 'true');
  await page.locator('.card[data-line="17"]').getByRole('button', { name: 'Breakpoint' }).click();
  await expect(pane.getByRole('textbox', { name: 'Condition at line 17' })).toBeVisible();
  await app.quit();

  const again = (await launch(dir)).page;
  await again.getByRole('tab', { name: 'Debug' }).click();
  await expect(again.getByRole('textbox', { name: 'Condition at line 16' })).toHaveValue('warmth > 1');
});
