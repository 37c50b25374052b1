import { join } from 'node:path';
import { expectAccessible } from './testing/accessible.ts';
import { expect, test } from './testing/app.ts';
import { panelOf } from './testing/panel.ts';
import { script } from './testing/script.ts';

const RENPY = `label start:
    "The tide is out."
    $ os.listdir()
    "Gulls wait."
    $ shutil.rmtree("saves")
    return
`;

test('an import opens on a report, whose items lead to their lines and are finished by the agent', async ({
  launch,
  folder,
}) => {
  const app = await launch();
  const { page } = app;
  await app.pick(folder({ 'game/script.rpy': RENPY }), join(folder(), 'imported'));
  await page.getByRole('button', { name: 'Import a game' }).click();
  const report = page.getByRole('region', { name: 'To do' });
  await expect(report).toContainText('came over, and 2 did not');
  await expect(report.getByRole('option')).toHaveText([/script\.rpy:3/, /script\.rpy:5/]);
  await expectAccessible(page, '.to-do');

  const agent = await panelOf(app).invite();
  await report.getByRole('option').last().click();
  await expect(script(page)).toBeFocused();
  await report.getByRole('button', { name: 'finish this' }).click();
  const { command } = await agent.wait();
  expect(command.text).not.toContain('shutil');
  const { file, line } = command.context;
  const { text, version } = await agent.call('read_script', { file });
  const find = text.split('\n')[line - 1];
  expect(find).toMatch(/TODO.*script\.rpy:5/);
  await agent.work('edit_script', { version, edits: [{ file, find, replace: '  > The saves are gone.' }] });
  await expect(report.getByRole('option')).toHaveCount(1);

  await page.getByRole('button', { name: '1 to do' }).click();
  await expect(report).toBeHidden();
  await agent.close();
});

for (const [file, text] of [
  ['Tide Table.ink', 'The tide is out.\n* [Wait] -> END\n'],
  ['tide.yarn', 'title: Start\n---\nThe tide is out.\n===\n'],
] as const) {
  test(`${file} is imported by itself`, async ({ launch, folder }) => {
    const { page, pick } = await launch();
    await pick(join(folder({ [file]: text }), file), join(folder(), 'imported'));
    await page.getByRole('button', { name: 'Import one script' }).click();
    await expect(page.getByRole('region', { name: 'To do' })).toContainText('Nothing is left to do');
    await expect(script(page)).toContainText('The tide is out.');
    await expect(page.getByRole('button', { name: 'No problems' })).toBeVisible();
  });
}
