import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { byHand, destinationOf } from './testing/by-hand.ts';
import { forwardTo, tlsServer } from './testing/loopback.ts';
import { newestClient } from './testing/newest-client.ts';
import { serve } from './testing/serve.ts';

async function behindTunnel(change = (_target, _local) => ({})) {
  const server = await serve();
  const target = await server.app().openTunnelPort();
  const { origin } = await tlsServer(forwardTo(target, () => change(new URL(target), new URL(server.address))));
  return { ...server, target, origin, outside: await server.app().setPublicAddress(origin) };
}

const statusOf = async (url, headers) =>
  (await once(get(url, { headers, agent: false }), 'response'))[0].resume().statusCode;

test.each([
  ['keeps Host', () => ({ 'x-forwarded-for': '127.0.0.1', 'x-forwarded-proto': 'https' })],
  ['rewrites Host and leaves no trace', (target) => ({ host: target.host })],
  ['rewrites Host to that of local clients', (_target, local) => ({ host: local.host })],
])('clients of both eras work through a tunnel that %s, and count as public', async (_, change) => {
  const { app, connect, origin, outside, post } = await behindTunnel(change);
  const metadata = await (await fetch(`${origin}/.well-known/oauth-authorization-server`)).json();
  expect(metadata).toMatchObject({
    issuer: `${origin}/`,
    token_endpoint: `${origin}/token`,
    client_id_metadata_document_supported: true,
  });
  const agent = await connect('Web', outside);
  expect(await agent.call('echo')).toMatchObject({ clientName: 'Web' });
  expect((await (await newestClient(outside, agent)).listTools()).tools).toHaveLength(2);
  expect(app().clients.list()).toMatchObject([{ name: 'Web', isPublic: true }]);

  expect((await post(agent.credentials.tokens.access_token)).status).toBe(401);
  const authorization = `Bearer ${(await connect()).credentials.tokens.access_token}`;
  expect((await fetch(outside, { method: 'POST', headers: { authorization } })).status).toBe(401);
});

test("a foreign Host or Origin is refused, and so is a tunnel at the local clients' port", async () => {
  const { address, origin, target } = await behindTunnel();
  expect(await statusOf(`${target}/mcp`, { origin })).toBe(401);
  for (const headers of [{ host: 'not a host' }, { origin: 'null' }, { origin: new URL(address).origin }])
    expect(await statusOf(`${target}/mcp`, headers)).toBe(403);
  for (const headers of [{ host: new URL(origin).host }, { origin }, { 'x-forwarded-for': '127.0.0.1' }])
    expect(await statusOf(address, headers)).toBe(403);
});

test('a flood at the public address is refused, while a local client signs in ahead of it', async () => {
  const server = await behindTunnel();
  const stranger = await byHand(server, 'Stranger', server.outside);
  for (let i = 0; i < 30; i++) await Promise.all([stranger.register(), destinationOf(stranger.authorizeUrl())]);
  expect(await stranger.register()).toMatchObject({ error: 'too_many_requests' });
  expect((await fetch(stranger.authorizeUrl())).status).toBe(429);
  const local = await byHand(server);
  await destinationOf(local.authorizeUrl());
  expect(server.waiting().map(({ isPublic }) => isPublic)).toEqual([false, true, true, true, true, true]);
  await server.app().setPublicAddress(undefined);
  expect(server.waiting()).toMatchObject([{ name: 'Quill' }]);
});

test('tokens of one public address are worth nothing at the next', async () => {
  const server = await behindTunnel();
  const client = await byHand(server, 'Web', server.outside);
  const tokens = await client.redeem(await client.code());
  await server.app().setPublicAddress('127.0.0.1:1');
  expect(await statusOf(`${server.target}/mcp`, { authorization: `Bearer ${tokens.access_token}` })).toBe(401);
  await server.app().setPublicAddress(server.origin);
  expect(await statusOf(`${server.target}/mcp`, { authorization: `Bearer ${tokens.access_token}` })).toBe(405);
});

test('it is off by default, and turning it off ends its held calls and no others', async () => {
  const { app } = await serve();
  expect(app().publicAddress).toBeUndefined();
  expect((await fetch(await app().openTunnelPort())).status).toBe(503);

  const server = await behindTunnel();
  for (const [index, at] of [server.outside, server.address].entries()) {
    (await server.connect('Quill', at)).call('hold').catch(() => {});
    await expect.poll(() => server.held.length).toBe(index + 1);
  }
  await server.app().setPublicAddress(undefined);
  await expect.poll(() => server.held.map(({ aborted }) => aborted)).toEqual([true, false]);
});

test('an address is taken as people type it, and a malformed one is refused by its cause', async () => {
  const app = (await serve()).app();
  for (const typed of ['127.0.0.1', ' HTTPS://127.0.0.1:443/\n', 'https://127.0.0.1/mcp/'])
    expect(await app.setPublicAddress(typed)).toBe('https://127.0.0.1/mcp');
  for (const [typed, cause] of [
    ['', 'empty'],
    ['my tunnel', 'space'],
    ['http://127.0.0.1', 'must start with https'],
    ['https://', 'host name'],
    ['https://127.0.0.1:99999', 'port'],
    ['https://me:secret@127.0.0.1', 'password'],
    ['https://127.0.0.1/?a', 'query'],
    ['https://127.0.0.1/story', 'path'],
  ])
    await expect(app.setPublicAddress(typed)).rejects.toThrow(cause);
  expect(app.publicAddress).toBe('https://127.0.0.1/mcp');
});
