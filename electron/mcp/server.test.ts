import { once } from 'node:events';
import { get } from 'node:http';
import { afterEach, expect, test, vi } from 'vitest';
import { Refusal } from '../../shared/refusal.ts';
import { MAX_ASSET_MB } from '../tools/asset-bytes.ts';
import { MAX_BODY_MB } from './relay.ts';
import { startServer } from './server.ts';
import { serve } from './testing/serve.ts';

afterEach(() => vi.unstubAllEnvs());

test('a signed-in client lists the tools and calls them under its own identity', async () => {
  const agent = await (await serve()).connect('Quill');
  expect((await agent.client.listTools()).tools.map(({ name }) => name)).toEqual(['echo', 'hold']);
  expect(await agent.call('echo', { word: 'سلام' })).toEqual({
    input: { word: 'سلام' },
    clientId: agent.credentials.client.client_id,
    clientName: 'Quill',
  });
});

test('a client carries on after the app restarts, without signing in again', async () => {
  const server = await serve();
  const agent = await server.connect();
  await server.restart();
  // The first try may go down the connection that the old server closed.
  await expect.poll(() => agent.call('echo')).toMatchObject({ input: {} });
});

test('localhost works too, and its tokens are bound to that address', async () => {
  const { address, connect, post } = await serve();
  const agent = await connect('Quill', address.replace('127.0.0.1', 'localhost'));
  expect(await agent.call('echo')).toMatchObject({ clientName: 'Quill' });
  expect((await post(agent.credentials.tokens.access_token)).status).toBe(401);
});

test('a request without a live token is pointed to discovery', async () => {
  const response = await (await serve()).post('nonsense');
  expect(response.status).toBe(401);
  expect(response.headers.get('www-authenticate')).toContain('/.well-known/oauth-protected-resource/mcp');
});

test("cancelling a call aborts it, and not another client's call of the same id", async () => {
  const { connect, held } = await serve();
  const [first, second] = [await connect(), await connect()];
  const cancel = new AbortController();
  first.call('hold', {}, { signal: cancel.signal }).catch(() => {});
  await expect.poll(() => held.length).toBe(1);
  second.call('hold').catch(() => {});
  await expect.poll(() => held.length).toBe(2);
  cancel.abort();
  await expect.poll(() => held.map(({ aborted }) => aborted)).toEqual([true, false]);
});

test('a call is aborted when its client goes away', async () => {
  const { connect, held } = await serve();
  const agent = await connect();
  agent.call('hold').catch(() => {});
  await expect.poll(() => held.length).toBe(1);
  await agent.close();
  await expect.poll(() => held[0].aborted).toBe(true);
});

test.each(['/mcp', '/register', '/.well-known/oauth-authorization-server'])(
  '%s refuses a foreign Host or Origin',
  async (path) => {
    const url = new URL(path, (await serve()).address);
    for (const headers of [
      { host: `story.example:${url.port}` },
      { origin: 'https://story.example' },
      { origin: 'null' },
    ]) {
      const [response] = await once(get(url, { headers }), 'response');
      expect(response.resume().statusCode).toBe(403);
    }
  },
);

test('the largest asset gets through, while an oversized or broken body is refused with the reason', async () => {
  const { connect, post } = await serve();
  const agent = await connect();
  const token = agent.credentials.tokens.access_token;
  const ping = (megabytes) => post(token, { id: 1, method: 'ping', params: { data: 'A'.repeat(megabytes * 2 ** 20) } });
  expect((await ping(Math.ceil((MAX_ASSET_MB * 4) / 3))).status).toBe(200);
  expect((await (await ping(MAX_BODY_MB)).json()).error.message).toContain('too large');
  expect((await (await post(token, '{"id":')).json()).error.message).toContain('cannot be read');
});

test('a taken or mistyped port is refused with what to do', async () => {
  const { db, tools, address } = await serve();
  for (const port of [new URL(address).port, 'eighty', '70000']) {
    vi.stubEnv('GREENROOM_PORT', port);
    const error = await startServer(db, tools).catch((error) => error);
    expect(error).toBeInstanceOf(Refusal);
    expect(error.message).toContain(port);
    expect(error.message).toContain('GREENROOM_PORT');
  }
});
