import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { numberIn, stdioClient } from '../electron/mcp/bridge/testing/stdio-client.ts';
import { expect, test } from './testing/app.ts';
import { panelOf } from './testing/panel.ts';

const STORY = { 'chapters/01.story': 'scene start\n  > The tide is out.\n  end\n' };

/** Logs as cloudflared does and contacts nobody. It fails while a file named `offline` lies beside it. */
const CLOUDFLARED = `#!${process.execPath}
const fs = require('node:fs');
fs.writeFileSync(__dirname + '/run.json', JSON.stringify({ pid: process.pid, args: process.argv.slice(2) }));
if (fs.existsSync(__dirname + '/offline')) {
  console.error('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host');
  process.exit(1);
}
console.error('2027-01-01T00:00:00Z INF |  https://low-tide.trycloudflare.com  |');
console.error('2027-01-01T00:00:01Z INF Registered tunnel connection connIndex=0');
setInterval(() => {}, 1000);
`;

test('the saved bundle signs in from outside the app’s folder, and is revoked in the settings', async ({
  folder,
  project,
  launch,
}) => {
  const app = await launch(project(STORY));
  const { page } = app;
  const { button, clipboard, presence } = panelOf(app);
  await button('Invite agent').click();
  const prompt = await page.getByRole('textbox', { name: 'Start prompt' }).inputValue();
  const [code] = /GR(-\w+)+/.exec(prompt);

  await page.getByLabel('Your agent').selectOption('Another client');
  await button('Copy configuration').click();
  await expect.poll(clipboard).toContain('mcpServers');
  const { args, env } = JSON.parse(await clipboard()).mcpServers.greenroom;
  expect(env).toEqual({ GREENROOM_PORT: String(app.port) });

  const saved = join(folder(), 'greenroom.mcpb');
  await page.getByLabel('Your agent').selectOption('Claude Desktop');
  await app.pick(saved);
  await button('Save extension').click();
  await expect(page.getByText(`Saved ${saved}`)).toBeVisible();
  await button('Done').click();

  const dir = folder(unzipSync(readFileSync(saved)));
  const { server } = JSON.parse(readFileSync(join(dir, 'manifest.json'), 'utf8'));
  expect(existsSync(join(dir, server.entry_point))).toBe(true);
  const bundled = await stdioClient('Quill', {
    cwd: dir,
    args: server.mcp_config.args.map((word) => word.replace('${__dirname}', dir)),
    env: { ...env, GREENROOM_HOME: app.home },
  });
  expect((await bundled.client.listTools()).tools.map(({ name }) => name)).toContain('edit_script');
  const number = numberIn(await bundled.call('join_builder_channel', { code }));
  await expect(page.getByRole('dialog', { name: 'sign in' })).toContainText(number);
  await button('Connect').click();
  const { seat, cursor } = await bundled.call('join_builder_channel', { code });

  const configured = await stdioClient('Quill', { args, env: { ...env, GREENROOM_HOME: app.home } });
  expect((await configured.call('read_script', { seat, scene: 'start' })).text).toContain('The tide is out.');
  await configured.client.close();

  const waiting = bundled.call('wait_for_builder_command', { seat, cursor });
  await expect(presence).toContainText('listening');
  await button('Settings').click();
  await button('Revoke Quill').click();
  await expect(button('Revoke Quill')).toBeHidden();
  expect(['ended', 'error']).toContain((await waiting).status);
  expect((await bundled.call('read_script', { seat, scene: 'start' })).message).toContain('Choose Connect');
  await bundled.client.close();
  expect(bundled.noise).toEqual([]);
});

test('web clients get the public address, whose tunnel runs only while it is wanted', async ({
  folder,
  project,
  launch,
}) => {
  test.skip(process.platform === 'win32', 'The stand-in for cloudflared is a script.');
  const dir = project(STORY);
  const bin = folder({ offline: '' });
  const install = () => {
    writeFileSync(join(bin, 'cloudflared'), CLOUDFLARED);
    chmodSync(join(bin, 'cloudflared'), 0o755);
  };
  const run = () => JSON.parse(readFileSync(join(bin, 'run.json'), 'utf8'));
  const stopped = () => expect(() => expect(() => process.kill(run().pid, 0)).toThrow()).toPass();
  // On macOS the app looks beyond PATH, where it might find the real one.
  const canBeMissing = process.platform !== 'darwin';
  if (!canBeMissing) install();

  let app = await launch(dir, { PATH: bin });
  let { page } = app;
  const button = (name: string) => panelOf(app).button(name);
  const settings = () => page.getByRole('dialog', { name: 'Settings' });
  const choose = (name: string) => page.getByRole('radio', { name }).check();

  await button('Invite agent').click();
  await page.getByLabel('Your agent').selectOption('ChatGPT');
  await expect(page.getByRole('textbox', { name: 'Start prompt' })).toBeHidden();
  await button('Set a public address').click();
  await expect(page.getByRole('radio', { name: 'Off' })).toBeChecked();
  await choose('Quick tunnel');
  if (canBeMissing) {
    await expect(settings()).toContainText('cloudflared is not installed');
    install();
    await button('Try again').click();
  }
  await expect(settings()).toContainText(/cloudflared stopped.*no such host/);
  rmSync(join(bin, 'offline'));
  await button('Try again').click();
  await expect(settings()).toContainText('https://low-tide.trycloudflare.com/mcp');
  const target = `http://127.0.0.1:${app.port + 1}`;
  expect(run().args).toEqual(['tunnel', '--no-autoupdate', '--url', target]);
  await settings().getByRole('button', { name: 'Done' }).click();
  const prompt = await page.getByRole('textbox', { name: 'Start prompt' }).inputValue();
  expect(prompt).toContain('https://low-tide.trycloudflare.com/mcp');
  expect(prompt).not.toContain('127.0.0.1');

  await app.quit();
  await stopped();
  app = await launch(dir, { PATH: bin });
  page = app.page;
  await expect(button('Settings')).toBeVisible();
  await app.menu('Settings…');
  await expect(settings()).toContainText('https://low-tide.trycloudflare.com/mcp');

  await choose('My own address');
  await stopped();
  await page.getByRole('textbox', { name: 'tunnel' }).fill('http://story.example');
  await button('Use it').click();
  await expect(settings().getByRole('alert')).toContainText('https');
  await page.getByRole('textbox', { name: 'tunnel' }).fill('https://story.example');
  await button('Use it').click();
  await expect(settings()).toContainText('https://story.example/mcp');
  await expect(settings()).toContainText(target);
  await choose('Off');
  await expect(settings()).not.toContainText('https://story.example/mcp');
  await expect(fetch(target)).rejects.toThrow();
});
