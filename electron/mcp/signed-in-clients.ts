import { EventEmitter } from 'node:events';
import type { SignedInClient } from '../../shared/contract/sign-in.ts';
import type { Database } from '../storage/database.ts';
import { type Sql, statements } from '../storage/statements.ts';
import { publisherOf } from './client-document.ts';
import type { Grants } from './grants.ts';

type Row = Omit<SignedInClient, 'isPublic' | 'publisher'> & { isPublic: number; document: string | null };

/** The clients that hold a live code or token. */
export class SignedInClients extends EventEmitter<{ change: [SignedInClient[]] }> {
  readonly #sql: Sql;
  readonly #grants: Grants;

  constructor(db: Database, grants: Grants) {
    super();
    this.#sql = statements(db);
    this.#grants = grants.on('change', () => this.emit('change', this.list()));
  }

  /** Newest first. */
  list(): SignedInClient[] {
    const rows = this.#sql<Row>(
      `
      SELECT clients.id, name, document, is_public AS isPublic, min(allowed_at) AS signedInAt, max(used_at) AS lastUsedAt
      FROM grants JOIN clients ON clients.id = client_id
      WHERE EXISTS (SELECT 1 FROM tokens WHERE grant_id = grants.id AND expires_at > ?)
      GROUP BY clients.id ORDER BY min(grants.id) DESC`,
    ).all(Date.now());
    return rows.map(({ document, ...row }) => ({ ...row, isPublic: !!row.isPublic, publisher: publisherOf(document) }));
  }

  /** Its tokens stop working and its held calls end, at once. */
  revoke(id: string): void {
    for (const grant of this.#sql<{ id: number }>('SELECT id FROM grants WHERE client_id = ?').all(id))
      this.#grants.end(grant.id);
  }
}
