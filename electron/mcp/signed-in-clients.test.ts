import { once } from 'node:events';
import { request } from 'node:http';
import { afterEach, expect, test, vi } from 'vitest';
import { byHand } from './testing/by-hand.ts';
import { serve } from './testing/serve.ts';

afterEach(() => vi.useRealTimers());

test('the list tells who got in and when they last called, and announces each change', async () => {
  const { app, connect } = await byHand(await serve(), 'Only registered');
  const lists = [];
  app().clients.on('change', (list) => lists.push(list));
  const agent = await connect('Quill');
  await agent.call('echo');
  const [[quill]] = lists;
  expect(lists).toEqual([[expect.objectContaining({ name: 'Quill', isPublic: false, lastUsedAt: quill.signedInAt })]]);
  vi.setSystemTime(quill.signedInAt + 61_000);
  await agent.call('echo');
  app().clients.revoke(quill.id);
  expect(lists.slice(1)).toEqual([[{ ...quill, lastUsedAt: quill.signedInAt + 61_000 }], []]);
});

test("revoking ends a client's held calls, codes and tokens, and nobody else's", async () => {
  const client = await byHand(await serve());
  const tokens = await client.redeem(await client.code());
  const code = await client.code();
  const [{ id }] = client.app().clients.list();
  const holding = client.post(tokens.access_token, { id: 1, method: 'tools/call', params: { name: 'hold' } });
  await expect.poll(() => client.held.length).toBe(1);
  (await client.connect()).call('hold').catch(() => {});
  await expect.poll(() => client.held.length).toBe(2);

  client.app().clients.revoke(id);
  expect(client.held.map(({ aborted }) => aborted)).toEqual([true, false]);
  expect((await (await holding).json()).error.message).toContain('signed out');
  expect(await client.works(tokens)).toBe(false);
  for (const reply of [await client.refresh(tokens), await client.redeem(code)])
    expect(reply).toMatchObject({ error: 'invalid_grant' });
});

test('a call that is still being uploaded when its client is revoked never runs', async () => {
  const { address, app, connect, tools } = await serve();
  const [{ credentials }, other] = [await connect(), await connect()];
  const calls = vi.spyOn(tools, 'call');
  const headers = {
    authorization: `Bearer ${credentials.tokens.access_token}`,
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
    expect: '100-continue',
  };
  const upload = request(address, { method: 'POST', headers });
  await once(upload, 'continue');
  app().clients.revoke(credentials.client.client_id);
  upload.end(JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'hold' } }));
  expect((await once(upload, 'response'))[0].resume().statusCode).toBe(401);
  await other.call('echo');
  expect(calls.mock.calls.map(([name]) => name)).toEqual(['echo']);
});
