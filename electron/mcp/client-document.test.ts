import { Agent } from 'node:https';
import { afterEach, expect, test, vi } from 'vitest';
import { browse, REDIRECT } from '../../e2e/testing/agent.ts';
import { byHand } from './testing/by-hand.ts';
import { tlsServer } from './testing/loopback.ts';
import { serve } from './testing/serve.ts';

afterEach(() => vi.useRealTimers());

const json = (changes) => (response, document) => response.end(JSON.stringify({ ...document, ...changes }));

async function published(answer = json({}), options = { documentAgent: new Agent() }) {
  const seen = { connections: 0, paths: [] };
  const { origin, server } = await tlsServer((request, response) => {
    seen.paths.push(request.url);
    answer(response, { client_id, client_name: 'Quill', redirect_uris: [REDIRECT] });
  });
  server.on('connection', () => seen.connections++);
  const client_id = `${origin}/client.json`;
  const client = await byHand(await serve(options));
  const knock = (id = client_id) => fetch(client.authorizeUrl({ client_id: id }), { redirect: 'manual' });
  const refusal = async (id?) => (await (await knock(id)).json()).error_description;
  return { ...client, client_id, origin, seen, knock, refusal };
}

test("a client signs in by its document, and the writer sees the document's host", async () => {
  const { client_id, seen, ...client } = await published();
  const publisher = new URL(client_id).host;
  const metadata = await fetch(new URL('/.well-known/oauth-authorization-server', client.address));
  expect(await metadata.json()).toMatchObject({ client_id_metadata_document_supported: false });
  expect(await (await fetch(client.authorizeUrl({ client_id }))).text()).toContain(publisher);
  expect(client.waiting()).toMatchObject([{ name: 'Quill', publisher }]);
  const code = await browse(client.authorizeUrl({ client_id }), client.decide(true));
  const { refresh_token } = await client.redeem(code, { client_id });
  expect(client.app().clients.list()).toMatchObject([{ name: 'Quill', publisher }]);
  const elsewhere = await fetch(client.authorizeUrl({ client_id, redirect_uri: `${REDIRECT}/other` }));
  expect(await elsewhere.json()).toMatchObject({ error_description: 'Unregistered redirect_uri' });

  vi.setSystemTime(Date.now() + 3601_000);
  const tokens = await client.form('/token', { client_id, grant_type: 'refresh_token', refresh_token });
  expect(seen.paths).toHaveLength(1);
  await client.knock();
  expect(seen.paths).toHaveLength(2);
  expect(await client.works(tokens)).toBe(true);
});

test('a document that forbids caching is fetched for each sign-in', async () => {
  const { knock, seen } = await published((response, document) =>
    json({})(response.setHeader('cache-control', 'no-store'), document),
  );
  expect([(await knock()).status, (await knock()).status, seen.paths.length]).toEqual([302, 302, 2]);
});

test('a private address is never connected to', async () => {
  const { refusal, seen } = await published(json({}), {});
  expect(await refusal()).toContain('public address');
  expect(seen).toEqual({ connections: 0, paths: [] });
});

test('an id that is not a plain https address is never fetched', async () => {
  const { refusal, seen, origin, client_id: id } = await published();
  for (const bad of [id.replace('https', 'http'), id.replace('//', '//me@'), `${id}#a`, `${origin}/`, `${id}/../a`])
    expect(await refusal(bad)).toContain('plain https address');
  expect(seen.connections).toBe(0);
});

test.each([
  ['Redirects are not followed', (response) => response.writeHead(302, { location: '/moved' }).end()],
  ['larger than 16 KB', (response) => response.write(' '.repeat(20_000))],
  ['more than 5 seconds', (response) => response.write('{')],
  ['not JSON', (response) => response.end('<html>')],
  ['not its own address', json({ client_id: 'another' })],
  ['no valid redirect_uris', json({ redirect_uris: undefined })],
  ['no user name', json({ redirect_uris: ['http://me@127.0.0.1/'] })],
  ['shared secret', json({ token_endpoint_auth_method: 'client_secret_post' })],
])('a bad document is refused with "%s"', async (cause, answer) => {
  const { refusal, seen, waiting } = await published(answer);
  expect(await refusal()).toContain(cause);
  expect(seen.paths).toEqual(['/client.json']);
  expect(waiting()).toEqual([]);
});
