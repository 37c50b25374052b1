import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from './testing/app.ts';
import { panelOf } from './testing/panel.ts';

const FILE = 'chapters/01.story';
const FONT = new URL(import.meta.resolve('@fontsource/noto-sans-hebrew/files/noto-sans-hebrew-latin-400-normal.woff2'));

test('a theme restyles the stage and the agent’s view as it is made, and reaches nothing else', async ({
  launch,
  project,
}) => {
  const dir = project({
    [FILE]: 'scene start\n  > The tide is out.\n  end\n',
    'assets/fonts/Sea Hand.woff2': readFileSync(FONT),
  });
  const app = await launch(dir);
  const { page } = app;
  const stage = page.frameLocator('iframe[title="Stage"]');
  const words = stage.locator('.box .text');
  await page.getByRole('tab', { name: 'Notes' }).click();
  await page.getByRole('option', { name: 'Theme' }).click();
  await page.getByRole('button', { name: 'Make a theme' }).click();

  await page.getByLabel('Text colour').fill('#ffcc00');
  await expect(words).toHaveCSS('color', 'rgb(255, 204, 0)');
  await page.getByLabel('Typeface').selectOption({ label: 'Sea Hand' });
  await expect
    .poll(() => words.evaluate(() => [...document.fonts].find(({ family }) => family.includes('Sea Hand'))?.status))
    .toBe('loaded');

  await page.getByRole('textbox', { name: 'Theme CSS' }).press('ControlOrMeta+End');
  await page.keyboard.insertText('* { letter-spacing: 3px }');
  await expect(words).toHaveCSS('letter-spacing', '3px');
  await expect(page.locator('body')).not.toHaveCSS('letter-spacing', '3px');
  await expect.poll(() => readFileSync(join(dir, 'theme.css'), 'utf8')).toMatch(/--ink: #ffcc00;[^]*3px/);

  let requests = 0;
  const server = createServer((_request, response) => response.end(String(++requests)));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as { port: number }).port}/`;
  writeFileSync(
    join(dir, 'theme.css'),
    `@import "${url}"; :root { --text-size: 12 } .box { background: url(${url}); color: rgb(1, 2, 3) }`,
  );
  await expect(words).toHaveCSS('color', 'rgb(1, 2, 3)');
  const agent = await panelOf(app).invite();
  const seen = await agent.client.callTool({
    name: 'view_stage',
    arguments: { seat: agent.seat, file: FILE, line: 2 },
  });
  expect(seen.structuredContent).toMatchObject({ overflows: [{ what: 'line' }] });
  expect(requests).toBe(0);
  server.close();
  await agent.close();
});
