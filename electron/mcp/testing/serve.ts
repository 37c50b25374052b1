import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { signIn } from '../../../e2e/testing/agent.ts';
import { openDatabase } from '../../storage/database.ts';
import { startServer } from '../server.ts';

/** A real server on a free port, with `table` or two small tools: `echo`, and `hold`, which lasts until aborted. */
export async function serve({ documentAgent, table } = {}) {
  const home = mkdtempSync(join(tmpdir(), 'greenroom-'));
  const db = openDatabase(home);
  const held: AbortSignal[] = [];
  const tools = table ?? {
    list: () => ['echo', 'hold'].map((name) => ({ name, inputSchema: { type: 'object' } })),
    async call(name, input, { signal, ...caller }) {
      if (name === 'hold') {
        held.push(signal);
        await once(signal, 'abort');
      }
      return { content: [], structuredContent: { input, ...caller } };
    },
  };
  let server = await startServer(db, tools, 0, documentAgent);
  const { address } = server;
  onTestFinished(async () => {
    await server.close();
    db.close();
    rmSync(home, { recursive: true });
  });

  const decide = (connect: boolean) => (number: string) =>
    server.signIns.decide(server.signIns.waiting().find((waiting) => waiting.number === number).id, connect);
  return {
    address,
    db,
    tools,
    held,
    decide,
    app: () => server,
    waiting: () => server.signIns.waiting(),
    connect: async (name?: string, at = address) => {
      const agent = await signIn(at, decide(true), name);
      onTestFinished(() => agent.close());
      return agent;
    },
    async restart() {
      await server.close();
      server = await startServer(db, tools, Number(new URL(address).port));
    },
    /** Sends one JSON-RPC message as it is, past the client's own checks. */
    post: (token: string, body: unknown = { id: 1, method: 'ping' }) =>
      fetch(address, {
        method: 'POST',
        body: typeof body === 'string' ? body : JSON.stringify({ jsonrpc: '2.0', ...body }),
        headers: {
          authorization: `Bearer ${token}`,
          accept: 'application/json, text/event-stream',
          'content-type': 'application/json',
        },
      }),
  };
}
