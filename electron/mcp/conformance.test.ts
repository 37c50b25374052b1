import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { openChannels } from '../channel/testing/channel.ts';
import { listTools } from '../tools/catalogue.ts';
import { forwardTo, httpServer } from './testing/loopback.ts';
import { serve } from './testing/serve.ts';

/** Runs a checker against the real tools. Checkers do not sign in, so a proxy adds the token. */
async function check(program, args) {
  const { channels } = await openChannels();
  const { address, connect } = await serve({ table: { list: listTools, call: channels.call.bind(channels) } });
  const authorization = `Bearer ${(await connect()).credentials.tokens.access_token}`;
  const inward = (value) => value.replace(new URL(proxy.origin).host, new URL(address).host);
  const proxy = await httpServer(
    forwardTo(address, ({ host, origin }) => ({
      authorization,
      host: inward(host),
      ...(origin && { origin: inward(origin) }),
    })),
  );
  const home = mkdtempSync(join(tmpdir(), 'greenroom-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const script = join(import.meta.dirname, '../../node_modules/@modelcontextprotocol', program);
  const env = { HOME: home, USERPROFILE: home, NO_COLOR: '1', MCP_INSPECTOR_SECRET_STORE: 'memory' };
  return promisify(execFile)(process.execPath, [script, ...args(`${proxy.origin}/mcp`)], { cwd: home, env }).catch(
    (error) => expect.fail(error.stdout + error.stderr),
  );
}

// The other scenarios need the checker's own sample tools, or features that this server does not offer.
test.each([
  ['server-initialize', '2025-11-25'],
  ['ping', '2025-11-25'],
  ['tools-list', '2025-11-25'],
  ['tools-list', '2026-07-28'],
  ['server-sse-multiple-streams', '2026-07-28'],
  ['dns-rebinding-protection', '2026-07-28'],
  ['http-header-validation', '2026-07-28'],
])('the conformance scenario %s passes at revision %s', async (scenario, revision) => {
  const options = ['--scenario', scenario, '--spec-version', revision];
  const { stdout } = await check('conformance/dist/index.js', (url) => ['server', '--url', url, ...options]);
  expect(stdout).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
});

test("Inspector's strict lint finds nothing in the tools' schemas", async () => {
  const options = ['--method', 'tools/list', '--strict'];
  const { stdout, stderr } = await check('inspector/clients/launcher/build/index.js', (url) => [
    '--cli',
    url,
    ...options,
  ]);
  expect(JSON.parse(stdout).tools).toHaveLength(listTools().length);
  expect(stderr).toBe('');
});
