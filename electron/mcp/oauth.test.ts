import { hash } from 'node:crypto';
import { afterEach, expect, test, vi } from 'vitest';
import { browse, REDIRECT, signIn } from '../../e2e/testing/agent.ts';
import { serve } from './testing/serve.ts';

const VERIFIER = 'v'.repeat(43);

afterEach(() => vi.useRealTimers());
const later = (seconds: number) => vi.setSystemTime(Date.now() + seconds * 1000);

/** A registered client that takes each step of OAuth by hand. */
async function byHand(name = 'Quill') {
  const server = await serve();
  const send = async (path, init) => (await fetch(new URL(path, server.address), { method: 'POST', ...init })).json();
  const register = (metadata = {}) =>
    send('/register', {
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ client_name: name, redirect_uris: [REDIRECT], ...metadata }),
    });
  const { client_id } = await register();
  const form = (path, fields) => send(path, { body: new URLSearchParams({ client_id, ...fields }) });
  const authorizeUrl = (fields = {}) => {
    const challenge = { code_challenge: hash('sha256', VERIFIER, 'base64url'), code_challenge_method: 'S256' };
    const query = new URLSearchParams({ client_id, response_type: 'code', ...challenge, ...fields });
    return new URL(`/authorize?${query.toString()}`, server.address);
  };
  const code = () => browse(authorizeUrl(), server.decide(true));
  const redeem = (code, fields = {}) =>
    form('/token', { grant_type: 'authorization_code', code, code_verifier: VERIFIER, ...fields });
  return {
    ...server,
    register,
    form,
    authorizeUrl,
    code,
    redeem,
    refresh: ({ refresh_token }) => form('/token', { grant_type: 'refresh_token', refresh_token }),
    works: async ({ access_token }) => (await server.post(access_token)).ok,
  };
}

const destinationOf = async (url) => new URL((await fetch(url, { redirect: 'manual' })).headers.get('location'));

test('the wait page shows the number and the name as text, until the writer decides', async () => {
  const { authorizeUrl, waiting, decide } = await byHand('<b>Quill</b>\u202e\n& co');
  const page = await fetch(authorizeUrl({ state: 'a&b' }));
  const [{ name, number, redirect }] = waiting();
  expect({ name, redirect }).toEqual({ name: '<b>Quill</b> & co', redirect: REDIRECT });
  const html = await (await fetch(page.url)).text();
  expect(html).toContain('&lt;b&gt;Quill&lt;/b&gt; &amp; co');
  expect(html).toContain(number);
  expect(html).toContain('http-equiv="refresh"');
  expect(waiting()).toHaveLength(1);

  decide(true)(number);
  expect(Object.fromEntries((await destinationOf(page.url)).searchParams)).toEqual({
    code: expect.any(String),
    state: 'a&b',
  });
  expect(waiting()).toEqual([]);
  expect((await fetch(`${page.url}0`)).status).toBe(404);
});

test('a denied client is told so and gets no grant', async () => {
  const { address, decide, db } = await serve();
  await expect(signIn(address, decide(false))).rejects.toThrow('access_denied');
  expect(db.prepare('SELECT * FROM grants').all()).toEqual([]);
});

test.each([
  [{ code_challenge_method: 'plain' }, 'invalid_request'],
  [{ code_challenge: '' }, 'invalid_request'],
  [{ resource: 'https://story.example/mcp' }, 'invalid_target'],
])('a sign-in with %o never reaches the writer', async (fields, error) => {
  const { authorizeUrl, waiting } = await byHand();
  expect((await destinationOf(authorizeUrl(fields))).searchParams.get('error')).toBe(error);
  expect(waiting()).toEqual([]);
});

test.each(['http://story.example/back', 'https://good.example@story.example/', 'javascript:void(0)'])(
  'a client cannot register the redirect %s',
  async (redirect) => {
    const { register } = await byHand();
    expect(await register({ redirect_uris: [redirect] })).toMatchObject({ error: 'invalid_client_metadata' });
  },
);

test('a code needs its verifier, client and redirect, and a second use ends its grant', async () => {
  const client = await byHand();
  const code = await client.code();
  const { client_id } = await client.register();
  for (const wrong of [{ code_verifier: 'w'.repeat(43) }, { client_id }, { redirect_uri: `${REDIRECT}/other` }])
    expect(await client.redeem(code, wrong)).toMatchObject({ error: 'invalid_grant' });
  const tokens = await client.redeem(code);
  expect(await client.works(tokens)).toBe(true);
  expect(await client.redeem(code)).toMatchObject({ error: 'invalid_grant' });
  expect(await client.works(tokens)).toBe(false);
});

test('codes and access tokens expire, and a real client refreshes by itself', async () => {
  const client = await byHand();
  const code = await client.code();
  const agent = await client.connect();
  const { tokens } = agent.credentials;
  later(3601);
  expect(await client.redeem(code)).toMatchObject({ error: 'invalid_grant' });
  expect(await client.works(tokens)).toBe(false);
  expect(await agent.call('echo')).toMatchObject({ input: {} });
});

test('a refresh token may be retried briefly, but using it later ends its grant', async () => {
  const client = await byHand();
  const first = await client.redeem(await client.code());
  await client.refresh(first);
  const retried = await client.refresh(first);
  expect(await client.works(retried)).toBe(true);
  later(31);
  expect(await client.refresh(first)).toMatchObject({ error: 'invalid_grant' });
  expect(await client.works(retried)).toBe(false);
  expect(await client.refresh(retried)).toMatchObject({ error: 'invalid_grant' });
});

test('there is no grace once the next refresh token has been used', async () => {
  const client = await byHand();
  const first = await client.redeem(await client.code());
  expect(await client.works(await client.refresh(await client.refresh(first)))).toBe(true);
  expect(await client.refresh(first)).toMatchObject({ error: 'invalid_grant' });
});

test('no secret is stored, none passes for another kind, and a client can sign itself out', async () => {
  const client = await byHand();
  const code = await client.code();
  const tokens = await client.redeem(code);
  for (const secret of [code, tokens.access_token, tokens.refresh_token])
    expect(client.db.serialize().includes(secret)).toBe(false);
  expect(await client.works({ access_token: tokens.refresh_token })).toBe(false);
  expect(await client.refresh({ refresh_token: tokens.access_token })).toMatchObject({ error: 'invalid_grant' });
  await client.form('/revoke', { token: tokens.refresh_token });
  expect(await client.works(tokens)).toBe(false);
});

test('floods of registrations and sign-ins are refused, and leave a signed-in client alone', async () => {
  const client = await byHand();
  const agent = await client.connect();
  for (let i = 0; i < 60; i++) await Promise.all([client.register(), destinationOf(client.authorizeUrl())]);
  expect(await client.register()).toMatchObject({ error: 'too_many_requests' });
  expect((await destinationOf(client.authorizeUrl())).searchParams.get('error')).toBe('too_many_requests');
  expect(await agent.call('echo')).toMatchObject({ input: {} });
});
