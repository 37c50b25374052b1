import { expect } from './testing/app.ts';
import { testOn } from './testing/at-work.ts';
import { caretAfter, script } from './testing/script.ts';

const test = testOn('scene start\n  > The tide is out.\n  > Gulls wait.\n  > Night falls.\n  end\n');

test('an agent’s lines stay marked through typing, until they are reverted, kept or changed', async ({ working }) => {
  const { app, panel, edit } = working;
  const { page } = app;
  await page.getByRole('tab', { name: 'Script' }).click();
  const marked = script(page).locator('.line-by-agent');
  await edit('out', 'in');
  await edit('Night', 'Rain');
  await caretAfter(page, 'scene start');
  await page.keyboard.type('\n> Dawn.');
  await expect(marked).toHaveText([/is in/, /Rain/]);
  await panel.button('Revert this change').first().click();
  await expect(marked).toHaveText([/Rain/]);
  await panel.button('Restore this change').click();
  await expect(marked).toHaveCount(2);
  await panel.button('Keep this change').first().click();
  await expect(marked).toHaveText([/Rain/]);
  await caretAfter(page, 'Rain');
  await page.keyboard.type('!');
  await expect(marked).toHaveCount(0);
});
