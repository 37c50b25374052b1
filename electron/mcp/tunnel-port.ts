import type { Server } from 'node:http';
import type { Express } from 'express';
import { turns } from '../../shared/turns.ts';
import { guardPublic, type Served } from './guards.ts';
import { application, listen, LOOPBACK, portOf, shut } from './port.ts';
import { parsePublicAddress, type Site } from './site.ts';

const MAX_CONNECTIONS = 256;

/**
 * Where a tunnel delivers. Headers cannot tell its traffic from this computer's own, since a tunnel may rewrite them
 * all, but a port can: whatever arrives on this one is public.
 */
export class TunnelPort {
  readonly #port: number;
  readonly #serve: (site: Site) => Served;
  readonly #app: Express = application(guardPublic(() => this.#site));
  #server?: Server;
  #site?: Served;
  /** However quickly the setting is switched, the last word holds. */
  readonly #inTurn = turns();

  constructor(port: number, serve: (site: Site) => Served) {
    this.#port = port;
    this.#serve = serve;
  }

  get address(): string | undefined {
    return this.#site?.address.href;
  }

  open(): Promise<string> {
    return this.#inTurn(async () => `http://${LOOPBACK}:${portOf(await this.#listening())}`);
  }

  setAddress(text: string): Promise<string> {
    return this.#inTurn(async () => {
      const address = parsePublicAddress(text);
      const server = await this.#listening();
      if (address.href !== this.address) {
        // Calls that are held at the old address end with it.
        if (this.#site) server.closeAllConnections();
        this.#site = this.#serve({ address, isPublic: true });
      }
      return address.href;
    });
  }

  close(): Promise<undefined> {
    return this.#inTurn(async () => {
      if (this.#server) await shut(this.#server);
      this.#server = this.#site = undefined;
      return undefined;
    });
  }

  async #listening(): Promise<Server> {
    this.#server ??= (await listen(this.#port, 'A tunnel')).on('request', this.#app);
    this.#server.maxConnections = MAX_CONNECTIONS;
    return this.#server;
  }
}
