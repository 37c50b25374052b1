import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import {
  CallToolRequestSchema,
  CancelledNotificationSchema,
  ListToolsRequestSchema,
  type CallToolResult,
  type RequestId,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import express, { type RequestHandler, type Response } from 'express';
import app from '../../package.json' with { type: 'json' };
import type { Caller } from '../channel/channels.ts';

/** Assets arrive as base64, which is a third larger than the file. */
export const MAX_BODY_MB = 32;

export interface ToolTable {
  list(): Tool[];
  /** The caller's signal aborts when the client cancels the call or goes away. */
  call(name: string, input: unknown, caller: Caller): Promise<CallToolResult>;
}

/** Answers MCP requests that carry a checked token. It keeps no session, so clients outlive a restart of the app. */
export function relay(tools: ToolTable): RequestHandler[] {
  // Left to itself, the SDK builds one of these for every request.
  const jsonSchemaValidator = new AjvJsonSchemaValidator();
  // A cancellation comes in a request of its own, so it has to find the call that it is about.
  const running = new Set<{ clientId: string; requestId: RequestId; stop: AbortController }>();

  const answer: RequestHandler = async (request, response) => {
    if (request.method !== 'POST')
      return refuse(response.set('Allow', 'POST'), 405, 'This server has no event stream or session. Use POST.');
    const { clientId, extra } = request.auth!;
    const stop = new AbortController();
    response.on('close', () => response.writableEnded || stop.abort());

    const server = new Server(
      { name: 'greenroom', title: 'Greenroom', version: app.version },
      { capabilities: { tools: {} }, jsonSchemaValidator },
    );
    server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.list() }));
    server.setRequestHandler(CallToolRequestSchema, async ({ params }, { requestId }) => {
      const call = { clientId, requestId, stop };
      running.add(call);
      try {
        const caller = { clientId, clientName: String(extra?.clientName), signal: stop.signal };
        return await tools.call(params.name, params.arguments ?? {}, caller);
      } finally {
        running.delete(call);
      }
    });
    server.setNotificationHandler(CancelledNotificationSchema, ({ params }) => {
      for (const call of running)
        if (call.clientId === clientId && call.requestId === params.requestId) call.stop.abort();
    });

    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    await transport.handleRequest(request, response, request.body);
  };
  return [express.json({ limit: `${MAX_BODY_MB}mb`, inflate: false }), answer];
}

/** Turns a request away in the JSON-RPC form that MCP clients show to their users. */
export function refuse(response: Response, status: number, message: string): void {
  response.status(status).json({ jsonrpc: '2.0', id: null, error: { code: -32000, message } });
}
