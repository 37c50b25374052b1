import { createHash, hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import writeFileAtomic from 'write-file-atomic';
import type { Database } from './database.ts';
import { syncFolder } from './files.ts';
import { statements, type Sql } from './statements.ts';

/** More than this holds the thread up for long enough to be felt. */
const LARGE_BYTES = 4 * 2 ** 20;

const hashes = new WeakMap<Uint8Array, string>();

export function hashOf(bytes: Uint8Array): string {
  return hashes.get(bytes) ?? hash('sha256', bytes);
}

/** Asset bytes that the history may have to put back, by hash. Large ones are files beside the database. */
export class Blobs {
  readonly #sql: Sql;
  readonly #folder: string;

  constructor(db: Database) {
    this.#sql = statements(db);
    this.#folder = join(dirname(db.name), 'blobs');
  }

  read(blob: string): Buffer {
    const row = this.#sql<{ bytes: Buffer }>('SELECT bytes FROM blobs WHERE hash = ?').get(blob);
    return row?.bytes ?? readFileSync(join(this.#folder, blob));
  }

  /** Returns their hash. */
  keep(bytes: Uint8Array, blob = hashOf(bytes)): string {
    if (bytes.length <= LARGE_BYTES) this.#sql('INSERT OR IGNORE INTO blobs VALUES (?, ?)').run(blob, bytes);
    else {
      const path = this.#vacantPath(blob);
      if (path) writeFileAtomic.sync(path, bytes as Buffer);
      syncFolder(this.#folder);
    }
    return blob;
  }

  /** Does the slow part of `hashOf` and `keep` for large bytes, while the thread goes on with other work. */
  async keepAhead(bytes: Uint8Array): Promise<void> {
    if (bytes.length <= LARGE_BYTES) return;
    const hashing = createHash('sha256');
    for (let at = 0; at < bytes.length; at += LARGE_BYTES)
      await setImmediate(hashing.update(bytes.subarray(at, at + LARGE_BYTES)));
    const blob = hashing.digest('hex');
    hashes.set(bytes, blob);
    try {
      const path = this.#vacantPath(blob);
      if (path) await writeFileAtomic(path, bytes as Buffer);
    } catch {
      // `keep` tries again, and its failure is the one that is told.
    }
  }

  #vacantPath(blob: string): string | undefined {
    mkdirSync(this.#folder, { recursive: true });
    const path = join(this.#folder, blob);
    return existsSync(path) ? undefined : path;
  }
}
