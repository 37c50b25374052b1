import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { greenroom } from '../electron/cli/testing/greenroom.ts';
import { expect, test } from './testing/app.ts';
import { findChromium, host, launchChromium } from './testing/browser.ts';

const ONE = 'chapters/01.story';

test('the writer publishes from the window, and hears what stops it', async ({ launch, project, folder }) => {
  const dir = project({ [ONE]: 'scene start\n  background pier\n  > Gulls.\n  end\n' });
  const zip = join(folder(), 'tide.zip');
  const { page, pick, electron } = await launch(dir);
  const dialog = page.getByRole('dialog');
  const publish = dialog.getByRole('button', { name: 'Publish' });
  await page.getByRole('button', { name: 'Publish…' }).click();
  await dialog.getByText('A zip').click();
  await pick(join(dir, 'assets/tide.zip'), zip);
  await publish.click();
  await expect(dialog).toContainText('belongs to the project');
  await publish.click();
  await expect(dialog).toContainText('no background called "pier"');
  expect(existsSync(zip)).toBe(true);

  const shown = await electron.evaluateHandle(({ shell }) => {
    const paths: string[] = [];
    shell.showItemInFolder = (path) => void paths.push(path);
    return paths;
  });
  await dialog.getByRole('button', { name: 'Show in folder' }).click();
  await expect.poll(() => shown.jsonValue()).toEqual([zip]);

  await page.keyboard.press('Escape');
  writeFileSync(join(dir, ONE), 'scene start\n  jump nowhere\n');
  await page.getByRole('button', { name: 'Publish…' }).click();
  await expect(dialog).toContainText(zip);
  await publish.click();
  await expect(dialog.getByRole('listitem')).toContainText(`${ONE}:2:`);
});

test('markup stays text, and a theme reaches no other host, as a folder and as one page', async ({ folder }) => {
  const chromium = findChromium();
  test.skip(!chromium);
  const text = '</script><!-- <script> </title> &amp; $&';
  const [out, elsewhere] = [folder(), await host(folder({ 'seen.svg': '<svg/>' }))];
  const dir = folder({
    'greenroom.json': JSON.stringify({ format: 1, title: text, start: 'start' }),
    [ONE]: `scene start\n  > Said: ${text}\n  end\n`,
    'theme.css': `/* </style><script> */ html { --kept: yes; background: \\75rl(${elsewhere.url}seen.svg) }`,
  });
  const browser = await launchChromium(chromium!);
  for (const [name, file] of [
    ['game', 'game/index.html'],
    ['game.html', 'game.html'],
  ]) {
    expect(greenroom('publish', dir, join(out, name)).status).toBe(0);
    const page = await browser.newPage();
    await page.goto(pathToFileURL(join(out, file)).href);
    await expect(page).toHaveTitle(text);
    await expect(page.locator('html')).toHaveCSS('--kept', 'yes');
    await page.getByRole('button', { name: 'Start' }).click();
    await expect(page.locator('.stage')).toContainText(`Said: ${text}`);
  }
  await browser.close();
  elsewhere.close();
  expect([...elsewhere.served]).toEqual([]);
});
