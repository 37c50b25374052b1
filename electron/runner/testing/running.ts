import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { isOpen } from '../../../shared/contract/channel.ts';
import { openChannels, type Reply } from '../../channel/testing/channel.ts';
import { serve } from '../../mcp/testing/serve.ts';
import { listTools } from '../../tools/catalogue.ts';
import { run, type RunOptions } from '../runner.ts';
import { loopback, type Script } from './loopback.ts';

export const until = <T>(found: () => T) => vi.waitUntil(found, { interval: 5, timeout: 20_000 });

/** The real server and gate, and a scripted model. Calls are held briefly, so that `idle` and `pending` do occur. */
export async function stage(script: Script, kind: 'anthropic' | 'openai' = 'anthropic') {
  const home = mkdtempSync(join(tmpdir(), 'greenroom-'));
  vi.stubEnv('GREENROOM_HOME', home);
  const room = await openChannels(undefined, { holdMs: 100 });
  const { channels } = room;
  room.permit({});
  const calls: { name: string; args: Reply }[] = [];
  const call: typeof channels.call = (name, args, caller) => {
    calls.push({ name, args });
    return channels.call(name, args, caller);
  };
  const server = await serve({ table: { list: listTools, call } } as never);
  const model = await loopback(kind, script);
  onTestFinished(async () => {
    await model.close();
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
  const hear = (line: string) => {
    const number = /the number (\d+)/.exec(line)?.[1];
    if (number) server.decide(true)(number);
  };
  const event = (type: string, commandId: string): Reply =>
    channels.conversation().events.find((shown) => shown.type === type && shown.commandId === commandId);
  const finished = async (id: string) => {
    await until(() => !isOpen(room.stateOf(id)!));
    return event('result', id) ?? event('error', id);
  };
  const send = (text = 'Tidy up') => channels.send(text, {}).id;
  return {
    ...room,
    server,
    model,
    calls,
    hear,
    event,
    send,
    finished,
    command: (text?: string) => finished(send(text)),
  };
}

export async function running(script: Script, options: Partial<RunOptions> = {}) {
  const staged = await stage(script);
  const done = run({
    address: staged.server.address,
    code: staged.code(),
    provider: staged.model.provider,
    model: 'scripted',
    mode: 'edit',
    deferral: true,
    caps: { turns: 20, tokens: 1e6 },
    say: staged.hear,
    ...options,
  });
  onTestFinished(async () => {
    staged.channels.end();
    await done;
  });
  await until(() => staged.calls.some(({ name }) => name === 'wait_for_builder_command'));
  return { ...staged, done };
}
