import { randomUUID } from 'node:crypto';
import type { OAuthRegisteredClientsStore } from '@modelcontextprotocol/sdk/server/auth/clients.js';
import { InvalidClientMetadataError } from '@modelcontextprotocol/sdk/server/auth/errors.js';
import type { Database } from '../storage/database.ts';

const MAX_NAME = 60;
const MAX_REDIRECTS = 10;
const MAX_REDIRECT_LENGTH = 2000;
/** Anyone may register, so only this many clients that never got in are remembered. */
const MAX_STRANGERS = 1000;

/** Every client is a public one: a secret that anyone can get by registering would prove nothing. PKCE does that. */
export function clientStore(db: Database): OAuthRegisteredClientsStore {
  const find = db.prepare<[string], { name: string; redirects: string }>('SELECT * FROM clients WHERE id = ?');
  const insert = db.prepare('INSERT INTO clients VALUES (?, ?, ?, ?)');
  const forgetStrangers = db.prepare(`
    DELETE FROM clients WHERE id IN (
      SELECT id FROM clients WHERE id NOT IN (SELECT client_id FROM grants)
      ORDER BY registered_at DESC LIMIT -1 OFFSET ${MAX_STRANGERS})`);

  return {
    getClient(id) {
      const row = find.get(id);
      return row && { client_id: id, client_name: row.name, redirect_uris: JSON.parse(row.redirects) as string[] };
    },
    registerClient({ client_secret: _secret, client_secret_expires_at: _expiry, ...client }) {
      checkRedirects(client.redirect_uris);
      const id = randomUUID();
      const name = shownName(client.client_name ?? '');
      insert.run(id, name, JSON.stringify(client.redirect_uris), Date.now());
      forgetStrangers.run();
      return { ...client, client_id: id, client_name: name, token_endpoint_auth_method: 'none' };
    },
  };
}

function checkRedirects(redirects: string[]): void {
  if (!redirects.length || redirects.length > MAX_REDIRECTS || redirects.some((r) => r.length > MAX_REDIRECT_LENGTH))
    throw new InvalidClientMetadataError(
      `Give 1 to ${MAX_REDIRECTS} redirect_uris, each of at most ${MAX_REDIRECT_LENGTH} characters.`,
    );
  for (const { protocol, hostname, username, password, hash } of redirects.map((redirect) => new URL(redirect))) {
    if (protocol === 'http:' && !['127.0.0.1', 'localhost', '[::1]'].includes(hostname))
      throw new InvalidClientMetadataError('A redirect to another computer must use https.');
    // A user name can pass for the host when the writer reads the address.
    if (username || password || hash)
      throw new InvalidClientMetadataError('A redirect must have no user name, password or fragment.');
  }
}

/** One short line, without the characters that would reorder the words around it. */
function shownName(name: string): string {
  const line = name.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ').trim();
  return line.slice(0, MAX_NAME).toWellFormed() || 'Unnamed client';
}
