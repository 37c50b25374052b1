import { spawn } from 'node:child_process';
import { PassThrough } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import type { Message } from 'vscode-jsonrpc';
import { MAIN } from '../cli/testing/greenroom.ts';
import { framed } from './framing.ts';

const BANNER = 'Welcome: ✨ your shell\r\n\r\nis ready\n';

// Both servers name a request that they do not know in their answer.
const PROTOCOLS = {
  lsp: (id, method, params = {}) => ({ jsonrpc: '2.0', id, method, params }),
  dap: (seq, command, given = {}) => ({ type: 'request', seq, command, arguments: given }),
};

function frame(message) {
  const body = JSON.stringify(message);
  return Buffer.from(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
}

test.each(Object.entries(PROTOCOLS))(
  '%s reads frames after a banner, split across chunks, several in one, and with multi-byte text',
  async (verb, request) => {
    const server = spawn(process.execPath, [MAIN, verb], { stdio: ['pipe', 'pipe', 'inherit'] });
    onTestFinished(() => void server.kill());
    const answers = new Map();
    framed(server.stdout, new PassThrough()).reader.listen(
      (message: Message & { id?: number; request_seq?: number }) => {
        answers.set(message.id ?? message.request_seq, JSON.stringify(message));
      },
    );

    server.stdin.write(BANNER);
    server.stdin.write(
      frame(request(1, 'initialize', { capabilities: {}, adapterID: 'greenroom', pathFormat: 'path' })),
    );
    await expect.poll(() => answers.get(1)).toMatch(/"capabilities"|"success":true/);

    for (const byte of frame(request(2, 'سلام🌊'))) {
      server.stdin.write(Buffer.of(byte));
      await pause(1);
    }
    await expect.poll(() => answers.get(2)).toContain('سلام🌊');

    server.stdin.write(Buffer.concat([3, 4, 5].map((id) => frame(request(id, `🌊${id}`)))));
    for (const id of [3, 4, 5]) await expect.poll(() => answers.get(id)).toContain(`🌊${id}`);
  },
);

test('a banner is dropped wherever the chunks break', async () => {
  const bytes = Buffer.concat([Buffer.from(BANNER), frame({ text: 'Content-Length: مریم' })]);
  for (let cut = 1; cut < bytes.length; cut++) {
    const input = new PassThrough();
    const message = new Promise((resolve) => framed(input, new PassThrough()).reader.listen(resolve));
    input.write(bytes.subarray(0, cut));
    await pause(0);
    input.end(bytes.subarray(cut));
    expect(await message).toEqual({ text: 'Content-Length: مریم' });
  }
});
