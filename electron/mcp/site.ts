import { Refusal } from '../../shared/refusal.ts';

export const MCP_PATH = '/mcp';
export const LOOPBACK_NAMES = ['127.0.0.1', 'localhost', '[::1]'];

/** One address of the server. Each is its own issuer, with its own tokens and rate limits. */
export interface Site {
  address: URL;
  isPublic: boolean;
}

/** Takes a public address as a tunnel prints it, as a client is given it, or as a bare host name. */
export function parsePublicAddress(text: string): URL {
  const typed = text.trim();
  const refusal = (cause: string) =>
    new Refusal(`The public address ${cause}. Write it like https://greenroom.example.com.`);
  if (!typed) throw refusal('is empty');
  if (/\s/.test(typed)) throw refusal('has a space in it');
  const url = URL.parse(/^https?:|:\/\//i.test(typed) ? typed : `https://${typed}`);
  if (!url || !/^([\w-]+(\.[\w-]+)*|\[.+\])$/.test(url.hostname)) throw refusal('has no valid host name or port');
  if (url.protocol !== 'https:') throw refusal('must start with https://');
  if (url.username || url.password) throw refusal('must have no user name or password');
  if (url.search || url.hash) throw refusal('must have no query or fragment');
  if (!['', MCP_PATH].includes(url.pathname.replace(/\/$/, '').toLowerCase()))
    throw refusal(`must have no path but ${MCP_PATH}`);
  return new URL(MCP_PATH, url.origin);
}
