import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { loopback } from '../electron/runner/testing/loopback.ts';
import { expectAccessible } from './testing/accessible.ts';
import { expect, PACKAGE_ROOT, test } from './testing/app.ts';
import { FILE } from './testing/at-work.ts';
import { hum } from './testing/hum.ts';
import { panelOf } from './testing/panel.ts';

const STORY = 'scene start\n  music tide\n  > Gulls.\n  end\n';
const MISS = '<b>zxqv</b>';

function replaceTheMusic({ messages }, turn: number) {
  const version = Number(/version\W+(\d+)/.exec(JSON.stringify(messages.at(-1)))?.[1]);
  const summary = { status: 'done', outcome: 'Replaced the music', changed: [FILE], checks: [], links: ['start'] };
  const turns = [
    { search_tools: { query: MISS }, get_language_guide: {} },
    { read_script: { file: FILE } },
    { edit_script: { version, edits: [{ file: FILE, find: 'music tide', replace: 'music hum' }] } },
    { report_builder_event: { type: 'result', text: 'It now opens with hum.', summary } },
  ];
  return { calls: Object.entries(turns[turn] ?? {}).map(([name, input]) => ({ name, input })) };
}

test('the runner replaces the music, and the panel shows what it sent and spent', async ({ project, launch }) => {
  const dir = project({ [FILE]: STORY, 'assets/music/tide.wav': hum(), 'assets/music/hum.wav': hum() });
  const app = await launch(dir);
  const { page } = app;
  const panel = panelOf(app);

  await panel.button('Invite agent').click();
  await page.getByRole('combobox', { name: 'Your agent' }).selectOption('greenroom agent');
  await panel.button('Copy command for Anthropic').click();
  await expect.poll(panel.clipboard).toMatch(/^greenroom agent GR-/);
  const [, ...copied] = (await panel.clipboard()).split(' ');
  await expectAccessible(page, '.dialog');
  await page.keyboard.press('Escape');

  const model = await loopback('anthropic', replaceTheMusic);
  const runner = spawn(
    process.execPath,
    [join(PACKAGE_ROOT, 'dist/node/greenroom.js'), ...copied, '--base-url', model.baseURL],
    { env: { GREENROOM_HOME: app.home, GREENROOM_PORT: String(app.port), ANTHROPIC_API_KEY: 'not-a-key' } },
  );
  let said = '';
  for (const stream of [runner.stdout, runner.stderr]) stream.on('data', (text) => (said += text));
  try {
    await expect.poll(() => said).toMatch(/number \d+/);
    await expect(page.getByRole('dialog', { name: 'sign in' })).toContainText(/number (\d+)/.exec(said)![1]!);
    await panel.button('Connect').click();
    await panel.send('Replace the music in this chapter');
    await expect(panel.conversation).toContainText('Replaced the music');
  } finally {
    runner.kill();
    await model.close();
  }
  expect(readFileSync(join(dir, FILE), 'utf8')).toBe(STORY.replace('tide', 'hum'));

  await test.step('its record', async () => {
    await panel.conversation.getByText('The runner’s record').click();
    await expect(panel.conversation).toContainText(/4 turns · [1-9]\d% cached/);
    await expect(panel.conversation.getByText('get_language_guide, called by name')).toBeVisible();
    await expect(panel.conversation.getByText(`“${MISS}”`)).toBeVisible();
    await panel.expectAccessible();
  });

  await test.step('the explorer agrees with the request that was sent', async () => {
    const [{ tools, system }] = model.requests;
    const rowsOf = (isDeferred: boolean) =>
      tools
        .filter((tool) => Boolean(tool.defer_loading) === isDeferred)
        .map(
          ({ name, description, input_schema }) =>
            `${name} ${countTokens(JSON.stringify({ name, description, input_schema }))}`,
        );
    const tier = (name: string) => page.getByRole('region', { name });

    await panel.button('Context explorer').click();
    await expect(tier('Resident tools').locator('summary')).toHaveText(rowsOf(false));
    await expect(tier('Withheld schemas').locator('summary')).toHaveText(rowsOf(true));
    await expect(tier('System text')).toContainText(system[0].text);
    await expectAccessible(page, '.dialog');

    await page.getByRole('combobox', { name: 'Mode' }).selectOption('review');
    await expect(tier('Resident tools')).not.toContainText('edit_script');
    await page.getByRole('combobox', { name: 'Provider' }).selectOption('openai');
    await expect(tier('Withheld schemas').locator('summary')).toHaveCount(0);
    await expect(tier('Resident tools')).toContainText('get_language_guide');
  });
});
