import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, PACKAGE_ROOT, test } from './testing/app.ts';
import { caretAfter, script } from './testing/script.ts';

const STORY = { 'chapters/01.story': 'scene start\n  > The tide is out.\n  end\n' };

test('a new project opens, and is among the recent ones afterwards', async ({ launch, folder }) => {
  const { page, pick } = await launch();
  await pick(join(folder(), 'Café Nights'));
  await page.getByRole('button', { name: 'New project' }).click();
  await expect(page.getByRole('tab', { name: 'Cards' })).toHaveAttribute('aria-selected', 'true');
  await page.getByRole('tab', { name: 'Script' }).click();
  await expect(script(page)).toContainText('scene');
  await page.getByRole('button', { name: 'All projects' }).click();
  await page.getByRole('button', { name: 'Café Nights' }).click();
  await expect(page.getByRole('heading', { name: 'Café Nights' })).toBeVisible();
  await expect(script(page)).toContainText('scene');
});

test('the example opens without problems', async ({ launch, folder }) => {
  const { page, pick } = await launch();
  await pick(join(folder(), 'example'));
  await page.getByRole('button', { name: 'Try the example' }).click();
  await expect(page.getByRole('button', { name: 'No problems' })).toBeVisible();
});

test('a folder that cannot be opened says why', async ({ launch, folder }) => {
  const { page, pick } = await launch(folder(STORY));
  await expect(page.getByRole('alert')).toContainText('greenroom.json');
  for (const [manifest, message] of [
    ['{"format": 1,', 'not valid JSON'],
    ['{"format": 99}', 'newer Greenroom'],
  ] as const) {
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await pick(folder({ 'greenroom.json': manifest }));
    await page.getByRole('button', { name: 'Open project' }).click();
    await expect(page.getByRole('alert')).toContainText(message);
  }
});

test('a taken port is explained, and the editor still works', async ({ launch, project }) => {
  const squatter = createServer().listen(0, '127.0.0.1').unref();
  await once(squatter, 'listening');
  const { port } = squatter.address() as { port: number };
  const { page } = await launch(project(STORY), { GREENROOM_PORT: String(port) });
  await expect(page.getByRole('alert')).toContainText(`port ${port} is taken`);
  await caretAfter(page, 'The tide');
  await page.keyboard.type(' Far out.');
  await expect(script(page)).toContainText('Far out.');
  squatter.close();
});

test('a second start hands its folder to the first, and says so', async ({ launch, project }) => {
  const { page, electron, env } = await launch();
  const program = await electron.evaluate(() => process.execPath);
  const { stdout } = await promisify(execFile)(program, ['--no-sandbox', PACKAGE_ROOT, '.'], {
    env,
    cwd: project(STORY),
  });
  expect(stdout).toContain('already running');
  await expect(page.getByText('already running')).toBeVisible();
  await expect(script(page)).toContainText('The tide is out.');
});

test('a project that the system hands over opens, as from the Dock', async ({ launch, project }) => {
  const { page, electron } = await launch();
  await electron.evaluate(
    ({ app }, path) => app.emit('open-file', { preventDefault() {} }, path),
    join(project(STORY), 'greenroom.json'),
  );
  await expect(script(page)).toContainText('The tide is out.');
});
