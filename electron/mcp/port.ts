import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import express, { type ErrorRequestHandler, type Express, type RequestHandler, type Response } from 'express';
import { Refusal } from '../../shared/refusal.ts';

export const LOOPBACK = '127.0.0.1';

/** Throws a Refusal, which says that `who` cannot connect, if the port cannot be had. */
export async function listen(port: number, who: string): Promise<Server> {
  const server = createServer();
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return server;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'is taken by another program' : `cannot be used (${code})`;
    throw new Refusal(
      `${who} cannot connect, because port ${port} ${cause}. Free it, or set GREENROOM_PORT to another port, and start Greenroom again.`,
    );
  }
}

export const portOf = (server: Server): number => (server.address() as AddressInfo).port;

export async function shut(server: Server): Promise<void> {
  server.close().closeAllConnections();
  await once(server, 'close');
}

/** Whatever goes wrong in `handler`, the client gets a reason that it can show. */
export function application(handler: RequestHandler): Express {
  return express().disable('x-powered-by').disable('etag').use(handler, explainFailure);
}

/** Turns a request away in the JSON-RPC form that MCP clients show to their users. */
export function refuse(response: Response, status: number, message: string): void {
  response.status(status).json({ jsonrpc: '2.0', id: null, error: { code: -32000, message } });
}

type Failure = Error & { status?: number; limit?: number };

const explainFailure: ErrorRequestHandler = (error: Failure, _request, response, next) => {
  if (response.headersSent) return next(error);
  if (error.limit) {
    const limit = error.limit < 2 ** 20 ? `${error.limit / 2 ** 10} KB` : `${error.limit / 2 ** 20} MB`;
    return refuse(response, 413, `The request is too large. It may hold up to ${limit}.`);
  }
  if (error.status) return refuse(response, error.status, `The request cannot be read: ${error.message}`);
  console.error(error);
  refuse(response, 500, 'Greenroom could not answer. Try again.');
};
