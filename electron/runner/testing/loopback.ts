import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { anthropicProvider } from '../providers/anthropic.ts';
import { openaiProvider } from '../providers/openai.ts';
import { anthropicWire } from './anthropic-wire.ts';
import { openaiWire } from './openai-wire.ts';
import type { Step, Wire } from './wire.ts';

export type Script = Step[] | ((body: unknown, index: number) => Step | Promise<Step>);

const KINDS = {
  anthropic: { wireOf: anthropicWire, providerOf: anthropicProvider, root: '' },
  openai: { wireOf: openaiWire, providerOf: openaiProvider, root: '/v1' },
};

/** A scripted model on this machine that speaks a provider's wire format, and the real client for it. */
export async function loopback(kind: keyof typeof KINDS, script: Script) {
  const { wireOf, providerOf, root } = KINDS[kind];
  const wire: Wire<unknown> = wireOf();
  const requests: unknown[] = [];
  const rejected: string[] = [];

  const app = express().post(wire.path, express.json({ limit: '32mb' }), async ({ body }, response) => {
    const fail = (status: number, message: string) =>
      void response.status(status).set('retry-after-ms', '1').json({ type: 'error', error: { message } });
    const index = requests.push(body) - 1;
    try {
      wire.check(body);
    } catch (error) {
      rejected.push((error as Error).message);
      return fail(400, (error as Error).message);
    }
    const step = Array.isArray(script) ? script[index] : await script(body, index);
    if (!step) return fail(400, 'The script has ended');
    if (step.status) return fail(step.status, 'A scripted failure');
    const [first, ...rest] = wire.reply(body, step, index);
    response.type('text/event-stream').write(first);
    await step.after;
    if (step.breakOff === 'cut') response.write(rest[0], () => response.destroy());
    else if (!step.hang) response.end(step.breakOff ? '' : rest.join(''));
  });
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');

  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}${root}`;
  const close = async (): Promise<void> => {
    server.close().closeAllConnections();
    await once(server, 'close');
  };
  const provider = providerOf({ model: 'scripted', baseURL, apiKey: 'not-a-key' });
  return { baseURL, provider, requests, rejected, close, [Symbol.asyncDispose]: close };
}
