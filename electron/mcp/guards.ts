import type { RequestHandler } from 'express';
import { refuse } from './port.ts';
import { LOOPBACK_NAMES } from './site.ts';

const FOREIGN_HOST = 'This Host is not served. Use the address that "Invite agent" shows.';
const FOREIGN_ORIGIN = 'This Origin is not allowed. Connect from an MCP client, not from a web page.';
const PROXY_HEADER = /^(via|forwarded|x-forwarded-.+|x-real-ip|cf-connecting-ip)$/;

export interface Served {
  address: URL;
  routes: RequestHandler;
}

/** Any web page can reach the port, directly or under a name rebound to it. Host and Origin give it away. */
export function guardLocal(sites: Served[]): RequestHandler {
  return (request, response, next) => {
    const { host, origin } = request.headers;
    if (Object.keys(request.headers).some((name) => PROXY_HEADER.test(name)))
      return refuse(
        response,
        403,
        "This port serves only this computer. Set a public address in Greenroom's settings, and point the tunnel at the port shown there.",
      );
    const site = sites.find(({ address }) => address.host === host?.toLowerCase());
    if (!site) return refuse(response, 403, FOREIGN_HOST);
    if (origin !== undefined && !sites.some(({ address }) => address.origin === origin))
      return refuse(response, 403, FOREIGN_ORIGIN);
    return site.routes(request, response, next);
  };
}

/** Some tunnels keep the public Host, and some rewrite it to the one they deliver to. Both get the public site. */
export function guardPublic(current: () => Served | undefined): RequestHandler {
  return (request, response, next) => {
    const site = current();
    if (!site) return refuse(response, 503, "No public address is set. Set it in Greenroom's settings.");
    const { host, origin } = request.headers;
    const hostname = URL.parse(`https://${host}`)?.hostname ?? '';
    if (hostname !== site.address.hostname && !LOOPBACK_NAMES.includes(hostname))
      return refuse(response, 403, FOREIGN_HOST);
    if (origin !== undefined && origin !== site.address.origin) return refuse(response, 403, FOREIGN_ORIGIN);
    return site.routes(request, response, next);
  };
}
