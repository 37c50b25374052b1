import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './testing/accessible.ts';
import { expect, test } from './testing/app.ts';

const STORY = `var trust = 0
scene start
  > Fog lies on the quay, and the ferry is late again.
  choice
    * Ring the bell
      set trust += 2
      if random(1, 30) == 1
        > A seal looks up at the sound.
      end rung "The Bell"
    * Walk home
      if random(1, 10) == 1
        set trust = 1 / trust
      end home "Home Early"
`;

test('a playtest charts the endings, and its route becomes a test that follows edits', async ({ project, launch }) => {
  const dir = project({ 'chapters/1.story': STORY });
  const { page } = await launch(dir);
  await page.getByRole('tab', { name: 'Story health' }).click();
  const playtest = page.getByRole('region', { name: 'Playtest' });
  const tests = page.getByRole('region', { name: 'Story tests' });

  await playtest.getByRole('button', { name: 'Run playtest' }).click();
  await expect(playtest.getByRole('row', { name: /The Bell/ })).toContainText(/[45]\d%/);
  await expect(playtest).toContainText('This divides by zero.');
  await playtest.getByRole('button', { name: 'the typical route to The Bell' }).click();
  await playtest.getByRole('button', { name: 'Save as test' }).click();
  await expect(tests).toContainText('1 of 1 test passing');

  await tests.getByRole('button', { name: 'Edit Route to rung' }).click();
  await page.getByRole('dialog').getByRole('textbox', { name: 'Name' }).fill('Bell');
  await page.getByRole('textbox', { name: 'Condition 1' }).fill('trust == 2');
  await expectAccessible(page, '.dialog');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(tests).toContainText('1 pick · ends at rung · trust == 2');
  const file = join(dir, 'tests/Bell.route');
  await expect
    .poll(() => existsSync(file) && readFileSync(file, 'utf8'))
    .toMatch(/^pick \w{6} Ring the bell\ndraw \d+\nend rung\nexpect trust == 2\n$/);

  writeFileSync(join(dir, 'chapters/1.story'), STORY.replace('+= 2', '+= 1'));
  await expect(tests).toContainText('Expected trust == 2, but trust is 1.');
  await expectAccessible(page, '.playtest');

  await tests.getByRole('button', { name: 'Remove Bell' }).click();
  await expect.poll(() => existsSync(file)).toBe(false);
  await playtest.getByRole('listitem').filter({ hasText: 'A seal' }).getByRole('button', { name: 'line 8' }).click();
  await expect(page.getByRole('tab', { name: 'Story health' })).toHaveAttribute('aria-selected', 'false');
});
