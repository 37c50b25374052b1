import { afterEach, expect, test, vi } from 'vitest';
import { REDIRECT, signIn } from '../../e2e/testing/agent.ts';
import { clientStores } from './clients.ts';
import { byHand, destinationOf } from './testing/by-hand.ts';
import { serve } from './testing/serve.ts';

afterEach(() => vi.useRealTimers());
const later = (seconds: number) => vi.setSystemTime(Date.now() + seconds * 1000);

test('the wait page shows the number and the name as text, until the writer decides', async () => {
  const { authorizeUrl, waiting, decide } = await byHand(await serve(), '<b>Quill</b>\u202e\n& co');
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
  const { authorizeUrl, waiting } = await byHand(await serve());
  expect((await destinationOf(authorizeUrl(fields))).searchParams.get('error')).toBe(error);
  expect(waiting()).toEqual([]);
});

test.each(['http://story.example/back', 'https://good.example@story.example/', 'javascript:void(0)'])(
  'a client cannot register the redirect %s',
  async (redirect) => {
    const { register } = await byHand(await serve());
    expect(await register({ redirect_uris: [redirect] })).toMatchObject({ error: 'invalid_client_metadata' });
  },
);

test('a code needs its verifier, client and redirect, and a second use ends its grant', async () => {
  const client = await byHand(await serve());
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
  const client = await byHand(await serve());
  const code = await client.code();
  const agent = await client.connect();
  const { tokens } = agent.credentials;
  later(3601);
  expect(await client.redeem(code)).toMatchObject({ error: 'invalid_grant' });
  expect(await client.works(tokens)).toBe(false);
  expect(await agent.call('echo')).toMatchObject({ input: {} });
});

test('a refresh token may be retried briefly, but using it later ends its grant', async () => {
  const client = await byHand(await serve());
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
  const client = await byHand(await serve());
  const first = await client.redeem(await client.code());
  expect(await client.works(await client.refresh(await client.refresh(first)))).toBe(true);
  expect(await client.refresh(first)).toMatchObject({ error: 'invalid_grant' });
});

test('no secret is stored, none passes for another kind, and a client can sign itself out', async () => {
  const client = await byHand(await serve());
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
  const client = await byHand(await serve());
  const agent = await client.connect();
  for (let i = 0; i < 60; i++) await Promise.all([client.register(), destinationOf(client.authorizeUrl())]);
  expect(await client.register()).toMatchObject({ error: 'too_many_requests' });
  expect((await destinationOf(client.authorizeUrl())).searchParams.get('error')).toBe('too_many_requests');
  expect(await agent.call('echo')).toMatchObject({ input: {} });
});

test('a made-up code and an expired refresh token are refused with what to do', async () => {
  const client = await byHand(await serve());
  const tokens = await client.redeem(await client.code());
  later(91 * 24 * 3600);
  for (const reply of [await client.redeem('made-up'), await client.refresh(tokens)])
    expect(reply).toEqual({ error: 'invalid_grant', error_description: expect.stringContaining('Sign in again') });
  expect(client.app().clients.list()).toEqual([]);
});

test('a sign-in that nobody answers expires after ten minutes', async () => {
  const { authorizeUrl, waiting, app } = await byHand(await serve());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const page = await destinationOf(authorizeUrl());
  const [{ id }] = waiting();
  vi.advanceTimersByTime(599_000);
  expect(waiting()).toHaveLength(1);
  vi.advanceTimersByTime(1000);
  vi.useRealTimers();
  expect(waiting()).toEqual([]);
  expect(await (await fetch(page)).text()).toContain('expired');
  expect(() => app().signIns.decide(id, true)).toThrow('over');
});

test('only the newest thousand strangers are remembered, and every client that got in', async () => {
  const client = await byHand(await serve());
  const agent = await client.connect();
  await destinationOf(client.authorizeUrl());
  later(1);
  const { known } = clientStores(client.db, { address: new URL(client.address), isPublic: false });
  client.db.transaction(() => {
    for (let i = 0; i < 1001; i++) void known.registerClient({ redirect_uris: [REDIRECT] });
  })();
  expect(client.db.prepare('SELECT count(*) FROM clients').pluck().get()).toBe(1001);
  expect(await agent.call('echo')).toMatchObject({ input: {} });
  expect(() => client.decide(true)(client.waiting()[0].number)).toThrow('no longer registered');
});

test('an oversized registration or form is refused with its own limit', async () => {
  const { register, redeem } = await byHand(await serve());
  const long = 'a'.repeat(200_000);
  for (const { error } of [await register({ client_name: long }), await redeem(long)])
    expect(error.message).toBe('The request is too large. It may hold up to 100 KB.');
});
