import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, fsyncSync, openSync, rmSync, writeSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { createMcpExpressApp } from '@modelcontextprotocol/sdk/server/express.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { percentile, timed, type Row } from './benchmark.ts';

/** One for the journal, and one for the file. */
export const FSYNCS_A_WRITE = 2;
export const WARM_UP_CALLS = 200;
const PAGE = Buffer.alloc(4096, 1);

/** The least that a job over MCP can cost. Sample it between the job's own samples, so that both meet the same load. */
export interface Floor {
  /** Times one no-op call to the SDK's stock server, and one fsync of a page. */
  sample(): Promise<void>;
  /** The median call plus so many median fsyncs, over the samples since it was last asked. */
  beside(fsyncs: number): Row['beside'];
  close(): Promise<void>;
}

/** `path` is a scratch file on the disk that the job writes to. */
export async function startFloor(path: string): Promise<Floor> {
  const stock = new McpServer({ name: 'stock', version: '1.0.0' });
  stock.registerTool('nothing', {}, () => ({ content: [] }));
  // One session and plain JSON replies: the quickest way that the SDK offers.
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID, enableJsonResponse: true });
  await stock.connect(transport);
  const app = createMcpExpressApp();
  app.all('/mcp', (request, response) => transport.handleRequest(request, response, request.body));
  const server = createServer(app).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const client = new Client({ name: 'floor', version: '1.0.0' });
  const { port } = server.address() as AddressInfo;
  await client.connect(new StreamableHTTPClientTransport(new URL(`http://127.0.0.1:${port}/mcp`)));
  const call = (): Promise<unknown> => client.callTool({ name: 'nothing' });
  for (let count = 0; count < WARM_UP_CALLS; count++) await call();

  const file = openSync(path, 'w');
  const sync = (): void => {
    writeSync(file, PAGE);
    fsyncSync(file);
  };
  const [calls, syncs]: [number[], number[]] = [[], []];
  return {
    async sample() {
      calls.push(await timed(call));
      syncs.push(await timed(sync));
    },
    beside: (fsyncs) => ({
      name: fsyncs === 0 ? 'no-op call' : `no-op call + ${fsyncs} fsync`,
      milliseconds: percentile(calls.splice(0), 0.5) + fsyncs * percentile(syncs.splice(0), 0.5),
    }),
    async close() {
      closeSync(file);
      rmSync(path);
      await client.close();
      await stock.close();
      server.close().closeAllConnections();
    },
  };
}
