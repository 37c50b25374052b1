import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MAIN } from '../../cli/testing/greenroom.ts';
import { listTools } from '../../tools/catalogue.ts';
import { startServer } from '../server.ts';
import { serve } from '../testing/serve.ts';
import { numberIn, stdioClient } from './testing/stdio-client.ts';

async function bridged() {
  const app = await serve();
  const home = mkdtempSync(join(tmpdir(), 'greenroom-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const { port } = new URL(app.address);
  const start = async (name = 'Quill') => {
    const bridge = await stdioClient(name, {
      args: [MAIN, 'mcp'],
      env: { GREENROOM_HOME: home, GREENROOM_PORT: port },
    });
    onTestFinished(async () => {
      await bridge.client.close();
      expect(bridge.noise).toEqual([]);
    });
    return bridge;
  };
  const admit = async ({ call }) => {
    app.decide(true)(numberIn(await call('echo')));
    expect(await call('echo', { word: 'é' })).toMatchObject({ input: { word: 'é' }, clientName: 'Quill' });
  };
  const credentials = () => join(home, 'bridge', readdirSync(join(home, 'bridge'))[0]);
  return { app, port: Number(port), start, admit, credentials };
}

test('the writer is asked once, by a number that the agent can tell them, and a denial reaches the agent', async () => {
  const { app, start, admit, credentials } = await bridged();
  const bridge = await start();
  expect((await bridge.client.listTools()).tools).toEqual(listTools());
  expect(app.waiting()).toEqual([]);

  const numbers = (await Promise.all([bridge.call('echo'), bridge.call('echo')])).map(numberIn);
  expect(app.waiting()).toMatchObject([{ name: 'Quill', number: numbers[0] }]);
  expect(numbers[1]).toBe(numbers[0]);
  expect((await bridge.client.listTools()).tools).toEqual(listTools());
  app.decide(false)(numbers[0]);
  expect((await bridge.call('echo')).message).toContain('"Deny"');

  await admit(bridge);
  if (process.platform !== 'win32') expect(statSync(credentials()).mode & 0o777).toBe(0o600);
  expect((await bridge.client.listTools()).tools).toEqual(app.tools.list());
  expect(await (await start()).call('echo')).toMatchObject({ clientName: 'Quill' });
  expect((await (await start('Other')).call('echo')).message).toContain('Choose Connect');
});

test('it says when the app is closed, and recovers from that, from expiry, revocation and a damaged file', async () => {
  const { app, port, start, admit, credentials } = await bridged();
  const bridge = await start();
  await bridge.call('echo');
  await app.restart();
  await expect.poll(async () => (await bridge.call('echo')).message).toContain('Choose Connect');
  await admit(bridge);

  app.db.exec("UPDATE tokens SET expires_at = 0 WHERE kind = 'access'");
  expect(await bridge.call('echo')).toMatchObject({ clientName: 'Quill' });
  app.app().clients.revoke(app.app().clients.list()[0].id);
  await admit(bridge);
  writeFileSync(credentials(), '{"tok');
  await admit(bridge);

  await app.app().close();
  expect((await bridge.client.listTools()).tools).toEqual(listTools());
  expect((await bridge.call('echo')).message).toContain('Greenroom is not open');
  const reopened = await startServer(app.db, app.tools, port);
  expect(await bridge.call('echo')).toMatchObject({ clientName: 'Quill' });
  await reopened.close();
});

test('a held call ends in the app when it is cancelled or the client leaves, and a large asset gets through', async () => {
  const { app, start, admit } = await bridged();
  const bridge = await start();
  await admit(bridge);
  const cancel = new AbortController();
  const cancelled = expect(bridge.call('hold', {}, { signal: cancel.signal })).rejects.toThrow();
  await expect.poll(() => app.held.length).toBe(1);
  const left = expect(bridge.call('hold', { bytes: 'a'.repeat(12e6) })).rejects.toThrow();
  await expect.poll(() => app.held.length).toBe(2);

  cancel.abort();
  await expect.poll(() => app.held.map(({ aborted }) => aborted)).toEqual([true, false]);
  await bridge.client.close();
  await expect.poll(() => app.held[1].aborted).toBe(true);
  await Promise.all([cancelled, left]);
});

test('it ends with its input, and names a port that is no number', () => {
  const run = (port: string) =>
    spawnSync(process.execPath, [MAIN, 'mcp'], { env: { GREENROOM_PORT: port }, encoding: 'utf8', input: '' });
  expect(run('0')).toMatchObject({ status: 0, stdout: '' });
  expect(run('soon')).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('GREENROOM_PORT') });
});
