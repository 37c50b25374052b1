import { hash, randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { InvalidGrantError, InvalidTokenError } from '@modelcontextprotocol/sdk/server/auth/errors.js';
import type { AuthInfo } from '@modelcontextprotocol/sdk/server/auth/types.js';
import type { OAuthTokens } from '@modelcontextprotocol/sdk/shared/auth.js';
import { Refusal } from '../../shared/refusal.ts';
import type { Database } from '../storage/database.ts';
import { type Sql, statements } from '../storage/statements.ts';

const MINUTE = 60_000;
const LIFETIME = { code: 10 * MINUTE, access: 60 * MINUTE, refresh: 90 * 24 * 60 * MINUTE };
/** How long a spent refresh token still works, for a client that never got the reply. */
const GRACE = MINUTE / 2;

type Kind = keyof typeof LIFETIME;

/** What the writer allows with one "Connect". */
export interface Grant {
  clientId: string;
  resource: string;
  redirect: string;
  challenge: string;
}

/** Who a checked access token belongs to. */
export type Bearer = { grantId: number; clientId: string; clientName: string };

interface Token extends Grant {
  grantId: number;
  clientName: string;
  kind: Kind;
  expiresAt: number;
  /** How many rotations the grant has had since this token was issued. */
  age: number;
  rotatedAt: number;
  usedAt: number;
}

/** Codes and tokens. Only their hashes are stored. */
export class Grants extends EventEmitter<{ change: []; end: [grantId: number] }> {
  readonly #db: Database;
  readonly #sql: Sql;

  constructor(db: Database) {
    super();
    this.#db = db;
    this.#sql = statements(db);
  }

  /** Returns the grant's authorization code. */
  allow(grant: Grant): string {
    const insert = this.#sql(`
      INSERT INTO grants (client_id, resource, redirect, challenge, rotated_at, allowed_at, used_at)
      SELECT id, @resource, @redirect, @challenge, @now, @now, @now FROM clients WHERE id = @clientId`);
    const { changes, lastInsertRowid } = insert.run({ ...grant, now: Date.now() });
    if (!changes) throw new Refusal('That client is no longer registered. Deny it, and connect again from your agent.');
    const code = this.#issue('code', Number(lastInsertRowid));
    this.emit('change');
    return code;
  }

  /** Looks at a code or refresh token without spending it. */
  inspect(kind: 'code' | 'refresh', secret: string, clientId: string, resource: string): Token {
    const token = this.#token(secret);
    if (token?.kind === kind && token.clientId === clientId && token.resource === resource) return token;
    throw new InvalidGrantError('This code or refresh token is unknown, expired or revoked. Sign in again.');
  }

  /** Trades a code or refresh token for new tokens. One that was spent before may be stolen, so it ends the grant. */
  spend({ kind, grantId, age, rotatedAt }: Token): OAuthTokens {
    const now = Date.now();
    const isRetry = kind === 'refresh' && age === 1 && now - rotatedAt < GRACE;
    if (age > 0 && !isRetry) {
      this.end(grantId);
      throw new InvalidGrantError('This code or refresh token was already used. Sign in again.');
    }
    return this.#db.transaction(() => {
      if (!isRetry)
        this.#sql('UPDATE grants SET generation = generation + 1, rotated_at = ? WHERE id = ?').run(now, grantId);
      this.#sql('DELETE FROM tokens WHERE expires_at <= ?').run(now);
      return {
        token_type: 'Bearer',
        access_token: this.#issue('access', grantId),
        refresh_token: this.#issue('refresh', grantId),
        expires_in: LIFETIME.access / 1000,
      };
    })();
  }

  verify(secret: string): AuthInfo {
    const token = this.#token(secret);
    if (token?.kind !== 'access')
      throw new InvalidTokenError('The token is unknown, expired or revoked. Sign in again.');
    const { grantId, clientId, clientName, resource, expiresAt, usedAt } = token;
    // Noting every use would cost each call a write to disk.
    if (Date.now() - usedAt >= MINUTE) {
      this.#sql('UPDATE grants SET used_at = ? WHERE id = ?').run(Date.now(), grantId);
      this.emit('change');
    }
    const expiry = expiresAt / 1000;
    return {
      token: secret,
      clientId,
      scopes: [],
      resource: new URL(resource),
      expiresAt: expiry,
      extra: { grantId, clientId, clientName } satisfies Bearer,
    };
  }

  /** Ends the whole grant that one of a client's tokens belongs to. */
  revoke(secret: string, clientId: string): void {
    const token = this.#token(secret);
    if (token?.clientId === clientId) this.end(token.grantId);
  }

  end(grantId: number): void {
    this.#sql('DELETE FROM grants WHERE id = ?').run(grantId);
    this.emit('end', grantId);
    this.emit('change');
  }

  #token(secret: string): Token | undefined {
    const find = this.#sql<Token>(`
      SELECT grant_id AS grantId, client_id AS clientId, name AS clientName, resource, redirect, challenge, kind,
        expires_at AS expiresAt, grants.generation - tokens.generation AS age, rotated_at AS rotatedAt, used_at AS usedAt
      FROM tokens JOIN grants ON grants.id = grant_id JOIN clients ON clients.id = client_id
      WHERE hash = ? AND expires_at > ?`);
    return find.get(hash('sha256', secret), Date.now());
  }

  #issue(kind: Kind, grantId: number): string {
    const secret = randomBytes(32).toString('base64url');
    this.#sql('INSERT INTO tokens SELECT ?, id, ?, generation, ? FROM grants WHERE id = ?').run(
      hash('sha256', secret),
      kind,
      Date.now() + LIFETIME[kind],
      grantId,
    );
    return secret;
  }
}
