import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ONE, openChannels } from '../channel/testing/channel.ts';
import { listTools } from '../tools/catalogue.ts';
import { newestClient } from './testing/newest-client.ts';
import { serve } from './testing/serve.ts';

test('a 2026-07-28 client cancels a call by closing it', async () => {
  const { address, connect, held } = await serve();
  const client = await newestClient(address, await connect());
  const cancel = new AbortController();
  client.callTool({ name: 'hold' }, { signal: cancel.signal }).catch(() => {});
  await expect.poll(() => held.length).toBe(1);
  expect(held[0].aborted).toBe(false);
  cancel.abort();
  await expect.poll(() => held[0].aborted).toBe(true);
});

test('a subscription is refused, not left as an open stream', async () => {
  const { address, connect } = await serve();
  const client = await newestClient(address, await connect());
  await expect(client.listen({ toolsListChanged: true })).rejects.toThrow(/subscription/i);
});

test('a 2026-07-28 client has the same tools, and a broken call sent again under a new id counts once', async () => {
  const { channels, project, code, permit } = await openChannels();
  const { address, connect } = await serve({ table: { list: listTools, call: channels.call.bind(channels) } });
  const agent = await connect();
  const ids = [];
  const client = await newestClient(address, agent, async (url, init) => {
    const response = await fetch(url, init);
    const { id, method } = JSON.parse(init.body);
    if (method === 'tools/call' && ids.push(id) % 2) throw new Error('The reply was lost.');
    return response;
  });
  expect((await client.listTools()).tools).toEqual((await agent.client.listTools()).tools);

  const { seat, cursor } = await agent.join(code());
  async function twice(name, input) {
    const call = () => client.callTool({ name, arguments: { seat, ...input } });
    await expect(call()).rejects.toThrow('lost');
    const { isError, structuredContent } = await call();
    expect(isError).toBeFalsy();
    return structuredContent;
  }
  permit({});
  const commandId = channels.send('Tidy up', {}).id;
  expect(await twice('wait_for_builder_command', { cursor })).toMatchObject({ command: { id: commandId } });
  const { version } = project;
  await twice('edit_script', { commandId, version, edits: [{ file: ONE, find: 'Hello.', replace: 'Hello. Again.' }] });
  expect(readFileSync(join(project.root, ONE), 'utf8')).toMatch(/ada: Hello\. Again\.(?! Again)/);
  expect(new Set(ids).size).toBe(4);
});
