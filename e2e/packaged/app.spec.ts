import { execSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { numberIn, stdioClient } from '../../electron/mcp/bridge/testing/stdio-client.ts';
import { expect, PACKAGE_ROOT, test } from '../testing/app.ts';
import { panelOf } from '../testing/panel.ts';
import { script } from '../testing/script.ts';

const CHAPTER = 'chapters/01.story';
const STORY = { [CHAPTER]: 'scene start\n  > The tide is out.\n  end\n' };

const picture = (page, name: string) => page.screenshot({ path: test.info().outputPath(`${name}.png`) });

test('the example is copied out of the package, and published', async ({ launch, folder }) => {
  const { page, pick } = await launch();
  const zip = join(folder(), 'game.zip');
  await pick(join(folder(), 'example'));
  await page.getByRole('button', { name: 'Try the example' }).click();
  await expect(page.getByRole('button', { name: 'No problems' })).toBeVisible();
  await picture(page, 'example');

  await page.getByRole('button', { name: 'Publish…' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByText('A zip').click();
  await pick(zip);
  await dialog.getByRole('button', { name: 'Publish' }).click();
  await expect(dialog.getByRole('button', { name: 'Show in folder' })).toBeVisible();
  expect(Object.keys(unzipSync(readFileSync(zip)))).toContain('index.html');
  await picture(page, 'published');
});

test('a story is mapped and proved', async ({ launch, folder }) => {
  const dir = folder();
  cpSync(join(PACKAGE_ROOT, 'example'), dir, { recursive: true });
  const { page } = await launch(dir);
  await page.getByRole('tab', { name: 'Map' }).click();
  await expect(page.getByRole('option', { name: 'arrival' })).toBeVisible();
  await page.getByRole('tab', { name: 'Story health' }).click();
  await expect(page.getByRole('heading', { name: 'Every line and ending can be reached' })).toBeVisible();
  await picture(page, 'proved');
});

test('an edit by another program shows', async ({ launch, project }) => {
  const dir = project(STORY);
  const { page } = await launch(dir);
  await expect(script(page)).toContainText('The tide is out.');
  writeFileSync(join(dir, CHAPTER), STORY[CHAPTER].replace('out', 'in'));
  await expect(script(page)).toContainText('The tide is in.');
});

test('the bridge runs from where the app says that it is', async ({ launch, project }) => {
  const app = await launch(project(STORY));
  const { page } = app;
  const { button, clipboard } = panelOf(app);
  await button('Invite agent').click();
  const [code] = /GR(-\w+)+/.exec(await page.getByRole('textbox', { name: 'Start prompt' }).inputValue());
  await page.getByLabel('Your agent').selectOption('Another client');
  await button('Copy configuration').click();
  await expect.poll(clipboard).toContain('app.asar.unpacked');
  const { args, env } = JSON.parse(await clipboard()).mcpServers.greenroom;
  await button('Done').click();

  const { client, call } = await stdioClient('Quill', { args, env: { ...env, GREENROOM_HOME: app.home } });
  const number = numberIn(await call('join_builder_channel', { code }));
  await expect(page.getByRole('dialog', { name: 'sign in' })).toContainText(number);
  await button('Connect').click();
  const { seat } = await call('join_builder_channel', { code });
  expect((await call('read_script', { seat, scene: 'start' })).text).toContain('The tide is out.');
  await client.close();
});

test('the runner starts by the command that the app gives', async ({ launch, project }) => {
  const app = await launch(project(STORY));
  const { button, clipboard } = panelOf(app);
  await button('Invite agent').click();
  await app.page.getByLabel('Your agent').selectOption('greenroom agent');
  await button('Copy command for Anthropic').click();
  await expect.poll(clipboard).toContain('agent.mjs');
  expect(execSync(`${await clipboard()} --help`, { encoding: 'utf8' })).toContain('--provider');
});

test('the environment cannot turn the program into Node', async ({ launch }) => {
  const { page } = await launch(undefined, { ELECTRON_RUN_AS_NODE: '1' });
  await expect(page.getByRole('button', { name: 'Try the example' })).toBeVisible();
});
