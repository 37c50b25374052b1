import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express, { type ErrorRequestHandler, type Express, type Router } from 'express';
import { Refusal } from '../../shared/refusal.ts';
import type { Database } from '../storage/database.ts';
import { clientStore } from './clients.ts';
import { Grants } from './grants.ts';
import { oauthRoutes, requireToken } from './oauth.ts';
import { MAX_BODY_MB, refuse, relay, type ToolTable } from './relay.ts';
import { SignIns } from './sign-ins.ts';

const DEFAULT_PORT = 47336;
const LOOPBACK = '127.0.0.1';

export interface AgentServer {
  /** What a client is given to connect to. */
  address: string;
  signIns: SignIns;
  close(): Promise<void>;
}

/** Serves the tools to signed-in clients on this computer. Throws a Refusal if the port cannot be had. */
export async function startServer(db: Database, tools: ToolTable, port = chosenPort()): Promise<AgentServer> {
  const server = createServer().listen(port, LOOPBACK);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'is taken by another program' : `cannot be used (${error.code})`;
    throw new Refusal(
      `Agents cannot connect, because port ${port} ${cause}. Free it, or set GREENROOM_PORT to another port, and start Greenroom again.`,
    );
  });
  const boundPort = (server.address() as AddressInfo).port;
  const addressAt = (hostname: string) => new URL(`http://${hostname}:${boundPort}/mcp`);

  const grants = new Grants(db);
  const signIns = new SignIns(grants);
  const clients = clientStore(db);
  // A client insists that discovery names the very address it was given, so each host name is its own issuer.
  const sites = [LOOPBACK, 'localhost'].map(addressAt).map((address) => ({
    address,
    routes: express
      .Router()
      .all(address.pathname, requireToken(address, grants), relay(tools))
      .use(oauthRoutes(address, clients, grants, signIns)),
  }));
  server.on('request', serve(sites));

  return {
    address: addressAt(LOOPBACK).href,
    signIns,
    async close() {
      signIns.close();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function chosenPort(): number {
  const setting = process.env.GREENROOM_PORT?.trim();
  if (!setting) return DEFAULT_PORT;
  if (/^\d+$/.test(setting) && Number(setting) <= 65535) return Number(setting);
  throw new Refusal(`GREENROOM_PORT is "${setting}". Set it to a number up to 65535 and start Greenroom again.`);
}

/** Any web page can reach the port, directly or under a name rebound to it. Host and Origin give it away. */
function serve(sites: { address: URL; routes: Router }[]): Express {
  return express()
    .disable('x-powered-by')
    .use((request, response, next) => {
      const { host, origin } = request.headers;
      const site = sites.find(({ address }) => address.host === host?.toLowerCase());
      if (!site) return refuse(response, 403, 'This Host is not served. Use the address that "Invite agent" shows.');
      if (origin !== undefined && !sites.some(({ address }) => address.origin === origin))
        return refuse(response, 403, 'This Origin is not allowed. Connect from an MCP client, not from a web page.');
      site.routes(request, response, next);
    })
    .use(explainFailure);
}

const explainFailure: ErrorRequestHandler = (error: Error & { status?: number }, _request, response, next) => {
  if (response.headersSent) return next(error);
  if (error.status === 413)
    return refuse(response, 413, `The request is too large. A tool call may hold up to ${MAX_BODY_MB} MB.`);
  if (error.status) return refuse(response, error.status, `The request cannot be read: ${error.message}`);
  console.error(error);
  refuse(response, 500, 'Greenroom could not answer. Try again.');
};
