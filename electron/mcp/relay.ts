import { promisify } from 'node:util';
import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js';
import {
  createMcpHandler,
  isLegacyRequest,
  type ListToolsResult,
  Server,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import express, { type RequestHandler } from 'express';
import app from '../../package.json' with { type: 'json' };
import type { Caller } from '../channel/channels.ts';
import type { Bearer } from './grants.ts';
import type { OpenRequest, OpenRequests } from './open-requests.ts';
import { refuse } from './port.ts';

/** Assets arrive as base64, which is a third larger than the file. */
export const MAX_BODY_MB = 32;

export interface ToolTable {
  list(): Tool[];
  /** The caller's signal aborts when the client cancels the call, goes away or is signed out. */
  call(name: string, input: unknown, caller: Caller): Promise<CallToolResult>;
}

const readBody = promisify(express.json({ limit: `${MAX_BODY_MB}mb`, inflate: false }));

/** Answers MCP requests that carry a checked token. It keeps no session, so clients outlive a restart of the app. */
export function relay(tools: ToolTable, open: OpenRequests): RequestHandler {
  function serverFor(request: OpenRequest): Server {
    const { clientId, clientName, grantId, stop } = request;
    const server = new Server(
      { name: 'greenroom', title: 'Greenroom', version: app.version },
      { capabilities: { tools: {} } },
    );
    server.setRequestHandler('tools/list', () => ({ tools: tools.list() }) as ListToolsResult);
    server.setRequestHandler('tools/call', ({ params }, { mcpReq }) => {
      stop.signal.throwIfAborted();
      request.callId = mcpReq.id;
      return tools.call(params.name, params.arguments ?? {}, { clientId, clientName, signal: stop.signal });
    });
    server.setNotificationHandler('notifications/cancelled', ({ params }) => {
      if (params.requestId !== undefined) open.cancel(grantId, params.requestId);
    });
    return server;
  }

  return async (request, response) => {
    if (request.method !== 'POST')
      return refuse(response.set('Allow', 'POST'), 405, 'This server has no event stream or session. Use POST.');
    // Before the body, which may be slow enough for the writer to sign its sender out meanwhile.
    const opened = open.add(response, request.auth!.extra as Bearer);
    await readBody(request, response);
    const head = new Request(request.auth!.resource!, {
      method: 'POST',
      headers: request.headers as Record<string, string>,
    });
    const reply = await exchange(serverFor(opened), head, request.body);
    const body = await reply.text();
    if (!response.headersSent) response.status(reply.status).setHeaders(reply.headers).end(body);
  };
}

/** Every revision is answered in plain JSON, because some tunnels carry no event streams. */
async function exchange(server: Server, head: Request, parsedBody: unknown): Promise<Response> {
  if (!(await isLegacyRequest(head, parsedBody)))
    return createMcpHandler(() => server, { legacy: 'reject', maxSubscriptions: 0 }).fetch(head, { parsedBody });
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(head, { parsedBody });
}
