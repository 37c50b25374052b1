import type { Agent } from 'node:https';
import express from 'express';
import type { Database } from '../storage/database.ts';
import { chosenPort } from './chosen-port.ts';
import { clientStores } from './clients.ts';
import { Grants } from './grants.ts';
import { guardLocal, type Served } from './guards.ts';
import { oauthRoutes, requireToken } from './oauth.ts';
import { OpenRequests } from './open-requests.ts';
import { application, listen, LOOPBACK, portOf, shut } from './port.ts';
import { relay, type ToolTable } from './relay.ts';
import { SignIns } from './sign-ins.ts';
import { SignedInClients } from './signed-in-clients.ts';
import { MCP_PATH, type Site } from './site.ts';
import { TunnelPort } from './tunnel-port.ts';

export interface AgentServer {
  /** What a client on this computer is given to connect to. */
  address: string;
  /** What a web client is given, while the public address is on. */
  readonly publicAddress: string | undefined;
  signIns: SignIns;
  clients: SignedInClients;
  /** Returns the URL that a tunnel must point at. Nothing is served there until the public address is set. */
  openTunnelPort(): Promise<string>;
  /** Returns the new `publicAddress`. `undefined` turns it off and closes the tunnel's port. */
  setPublicAddress(address: string | undefined): Promise<string | undefined>;
  close(): Promise<void>;
}

/**
 * Serves the tools to signed-in clients. Throws a Refusal if the port cannot be had.
 * `documentAgent` fetches client ID metadata documents, in place of the one that shuns private addresses.
 */
export async function startServer(
  db: Database,
  tools: ToolTable,
  port = chosenPort(),
  documentAgent?: Agent,
): Promise<AgentServer> {
  const server = await listen(port, 'Agents');
  const addressAt = (hostname: string) => new URL(MCP_PATH, `http://${hostname}:${portOf(server)}`);

  const grants = new Grants(db);
  const signIns = new SignIns(grants);
  const open = new OpenRequests(grants);
  const serve = (site: Site): Served => ({
    address: site.address,
    routes: express
      .Router()
      .all(MCP_PATH, requireToken(site.address, grants), relay(tools, open))
      .use(oauthRoutes(site, clientStores(db, site, documentAgent), grants, signIns)),
  });
  // A client insists that discovery names the very address it was given, so each host name is its own site.
  const localSites = [LOOPBACK, 'localhost'].map((name) => serve({ address: addressAt(name), isPublic: false }));
  server.on('request', application(guardLocal(localSites)));
  const tunnel = new TunnelPort(port === 0 ? 0 : port + 1, serve);

  return {
    address: addressAt(LOOPBACK).href,
    get publicAddress() {
      return tunnel.address;
    },
    signIns,
    clients: new SignedInClients(db, grants),
    openTunnelPort: () => tunnel.open(),
    async setPublicAddress(text) {
      const before = tunnel.address;
      const address = await (text === undefined ? tunnel.close() : tunnel.setAddress(text));
      if (before && before !== address) signIns.abandon(before);
      return address;
    },
    async close() {
      signIns.close();
      await Promise.all([shut(server), tunnel.close()]);
    },
  };
}
