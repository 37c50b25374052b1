import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { type App, expect, PACKAGE_ROOT, test } from './testing/app.ts';
import { caretAfter, script } from './testing/script.ts';

const SVG = 'assets/backgrounds/écluse #1.svg';
const STORY = {
  'chapters/01.story': 'scene start\n  > <img src=x onerror="window.ran = true">\n  end\n',
  'assets/music/tide.ogg': '0123456789',
  [SVG]: '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><script>window.ran = true</script></svg>',
  '.env': 'private',
};
const SVG_URL = 'greenroom://asset/assets/backgrounds/%C3%A9cluse%20%231.svg';

const served = ({ electron }: App, url: string, headers = {}) =>
  electron.evaluate(
    async ({ net }, { url, headers }) => {
      const response = await net.fetch(url, { headers });
      return { status: response.status, text: await response.text(), range: response.headers.get('content-range') };
    },
    { url, headers },
  );

test('the page is sandboxed, isolated and bound by its policy', async ({ launch, project }) => {
  const { page, electron } = await launch(project(STORY));
  await expect(script(page)).toContainText('<img src=x');
  expect(
    await electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    ),
  ).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webviewTag: false,
    webSecurity: true,
  });
  const found = await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
      Object.assign(document.createElement('style'), { textContent: 'body { opacity: 0 }' }),
    );
    return {
      globals: ['ran', 'require', 'process'].filter((name) => name in window),
      opacity: getComputedStyle(document.body).opacity,
      bridge: Object.keys(window.greenroom),
    };
  });
  expect(found).toEqual({ globals: [], opacity: '1', bridge: ['ask', 'listen'] });
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');

  const stage = page.locator('iframe');
  await expect(stage).toHaveAttribute('sandbox', 'allow-scripts');
  const inStage = await stage
    .contentFrame()
    .locator('body')
    .evaluate(() => [window.origin, 'greenroom' in window]);
  expect(inStage).toEqual(['null', false]);
});

test('the protocol serves the app and the open project’s assets, and nothing else', async ({
  launch,
  project,
  folder,
}) => {
  const dir = project(STORY);
  symlinkSync(join(folder({ 'private.ogg': 'private' }), 'private.ogg'), join(dir, 'assets/music/link.ogg'));
  const app = await launch(dir);
  await expect(script(app.page)).toBeVisible();
  const tide = 'greenroom://asset/assets/music/tide.ogg';
  expect(await served(app, tide)).toMatchObject({ status: 200, text: '0123456789' });
  expect(await served(app, tide, { range: 'bytes=2-4' })).toEqual({ status: 206, text: '234', range: 'bytes 2-4/10' });
  expect(await served(app, tide, { range: 'bytes=50-' })).toMatchObject({ status: 416 });
  for (const path of [
    'asset/.env',
    'asset/chapters/01.story',
    'asset/assets/music/..%2F..%2F.env',
    'asset/assets/music/link.ogg',
    'app/..%2F..%2Fpackage.json',
    'other/index.html',
  ]) {
    expect(await served(app, `greenroom://${path}`), path).toMatchObject({ status: 404, text: '' });
  }
  await app.menu('Close Project');
  await expect.poll(() => served(app, tide)).toMatchObject({ status: 404 });
});

test('an SVG runs no script, and no other page is answered', async ({ launch, project }) => {
  const { page, electron } = await launch(project(STORY));
  await expect(script(page)).toBeVisible();
  const opening = electron.waitForEvent('window');
  await electron.evaluate(
    ({ BrowserWindow }, { url, preload }) => new BrowserWindow({ webPreferences: { preload } }).loadURL(url),
    { url: SVG_URL, preload: join(PACKAGE_ROOT, 'dist/node/preload.cjs') },
  );
  const other = await opening;
  expect(await other.evaluate(() => [document.documentElement.localName, 'ran' in window])).toEqual(['svg', false]);
  await electron.evaluate(({ BrowserWindow }, url) => {
    const window = BrowserWindow.getAllWindows().find(({ webContents }) => webContents.getURL() === url);
    return window.loadURL('greenroom://app/player/index.html');
  }, SVG_URL);
  expect(await other.evaluate(() => window.greenroom.ask('recentProjects'))).toEqual({
    error: 'Only the Greenroom window may ask this.',
  });
  await other.close();
});

test('requests are checked against their schemas', async ({ launch, project }) => {
  const dir = project(STORY);
  const { page } = await launch(dir);
  await expect(script(page)).toBeVisible();
  const ask = (name: string, input?: unknown) =>
    page.evaluate(([name, input]) => window.greenroom.ask(name, input), [name, input]);
  expect(await ask('constructor')).toEqual({ error: 'There is no such request.' });
  expect(await ask('readText', { file: 7 })).toEqual({ error: expect.stringContaining('not valid') });
  expect(await ask('readText', { file: '.env' })).toEqual({ error: expect.stringContaining('cannot be opened') });
  expect(await ask('openRecent', { root: project(STORY) })).toEqual({ error: 'That is not a recent project.' });
});

test('the window goes nowhere, opens nothing and stays off the network', async ({ launch, project, folder }) => {
  let visits = 0;
  const server = createServer((_request, response) => response.end(String(++visits)))
    .listen(0, '127.0.0.1')
    .unref();
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as { port: number }).port}/`;
  const log = join(folder(), 'net.json');
  const app = await launch(project(STORY), {}, [`--log-net-log=${log}`]);
  await caretAfter(app.page, '<img');
  await app.page.keyboard.type(' Mispeled wrds. ');

  expect(await app.page.evaluate((url) => window.open(url), url)).toBeNull();
  await expect(app.page.evaluate((url) => fetch(url, { mode: 'no-cors' }), url)).rejects.toThrow('Failed to fetch');
  await expect(served(app, url)).rejects.toThrow('ERR_BLOCKED_BY_CLIENT');
  const prevented = await app.electron.evaluate(({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
    return new Promise((resolve) =>
      webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
    );
  }, url);
  expect(prevented).toBe(true);

  await app.quit();
  server.close();
  expect(visits).toBe(0);
  const { events } = JSON.parse(readFileSync(log, 'utf8')) as { events: { params?: { url?: string } }[] };
  expect(events.flatMap(({ params }) => params?.url ?? []).filter((asked) => asked.startsWith('http'))).toEqual([]);
});
