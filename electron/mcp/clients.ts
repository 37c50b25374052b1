import { randomUUID } from 'node:crypto';
import type { Agent } from 'node:https';
import type { OAuthRegisteredClientsStore } from '@modelcontextprotocol/sdk/server/auth/clients.js';
import { InvalidClientMetadataError } from '@modelcontextprotocol/sdk/server/auth/errors.js';
import type { OAuthClientInformationFull, OAuthClientMetadata } from '@modelcontextprotocol/sdk/shared/auth.js';
import type { Database } from '../storage/database.ts';
import { statements } from '../storage/statements.ts';
import { fetchDocument, publisherOf } from './client-document.ts';
import { LOOPBACK_NAMES, type Site } from './site.ts';

const MAX_NAME = 60;
const MAX_REDIRECTS = 10;
const MAX_REDIRECT_LENGTH = 2000;
/** Anyone may register, so only this many clients that never got in are remembered, local and public apart. */
const MAX_STRANGERS = 1000;

interface Row {
  id: string;
  name: string;
  redirects: string;
  document: string | null;
  freshUntil: number;
}

/** `client_id` is always one of ours, also for a client that goes by the address of its metadata document. */
export type KnownClient = OAuthClientInformationFull & { client_name: string; publisher?: string };

export interface ClientStores {
  known: OAuthRegisteredClientsStore;
  /** Fetches metadata documents too. Only signing in needs that, so a publisher that is down signs nobody out. */
  arriving: OAuthRegisteredClientsStore;
}

/** No client has a secret: one that anyone can get by registering would prove nothing. PKCE does that. */
export function clientStores(db: Database, site: Site, documentAgent?: Agent): ClientStores {
  const sql = statements(db);
  const isPublic = Number(site.isPublic);

  const find = (id: string) =>
    sql<Row>(`
      SELECT id, name, redirects, document, fresh_until AS freshUntil FROM clients
      WHERE (id = @id OR document = @id) AND is_public = @isPublic`).get({ id, isPublic });

  function getClient(id: string): KnownClient | undefined {
    const row = find(id);
    if (!row) return;
    const redirect_uris = JSON.parse(row.redirects) as string[];
    return { client_id: row.id, client_name: row.name, redirect_uris, publisher: publisherOf(row.document) };
  }

  function save(client: OAuthClientMetadata, document?: string, freshUntil?: number): Pick<Row, 'id' | 'name'> {
    checkRedirects(client.redirect_uris);
    const name = shownName(client.client_name ?? '');
    const saved = sql<Row>(`
      INSERT INTO clients VALUES (?, ?, ?, ?, ?, ?, ?)
      ON CONFLICT (document, is_public) DO UPDATE
      SET name = excluded.name, redirects = excluded.redirects, fresh_until = excluded.fresh_until
      RETURNING id, name`).get(
      randomUUID(),
      name,
      JSON.stringify(client.redirect_uris),
      Date.now(),
      isPublic,
      document,
      freshUntil,
    )!;
    sql(`
      DELETE FROM clients WHERE id IN (
        SELECT id FROM clients WHERE is_public = ? AND id NOT IN (SELECT client_id FROM grants)
        ORDER BY registered_at DESC LIMIT -1 OFFSET ${MAX_STRANGERS})`).run(isPublic);
    return saved;
  }

  return {
    known: {
      getClient,
      registerClient({ client_secret: _secret, client_secret_expires_at: _expiry, ...client }) {
        const { id, name } = save(client);
        return { ...client, client_id: id, client_name: name, token_endpoint_auth_method: 'none' };
      },
    },
    arriving: {
      async getClient(id) {
        if (URL.canParse(id) && (find(id)?.freshUntil ?? 0) <= Date.now()) {
          const { client, freshUntil } = await fetchDocument(id, documentAgent);
          save(client, id, freshUntil);
        }
        return getClient(id);
      },
    },
  };
}

function checkRedirects(redirects: string[]): void {
  if (!redirects.length || redirects.length > MAX_REDIRECTS || redirects.some((r) => r.length > MAX_REDIRECT_LENGTH))
    throw new InvalidClientMetadataError(
      `Give 1 to ${MAX_REDIRECTS} redirect_uris, each of at most ${MAX_REDIRECT_LENGTH} characters.`,
    );
  for (const { protocol, hostname, username, password, hash } of redirects.map((redirect) => new URL(redirect))) {
    if (protocol === 'http:' && !LOOPBACK_NAMES.includes(hostname))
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
