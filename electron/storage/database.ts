import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Refusal } from '../../shared/refusal.ts';
import { migrations } from './migrations/index.ts';

export type Database = Sqlite.Database;

export function openDatabase(home: string): Database {
  // On older versions better-sqlite3 does not throw: it takes the process down.
  if (parseInt(process.versions.node) < 22) {
    throw new Refusal(`This needs Node 22 or later, and is running on Node ${process.versions.node}.`);
  }
  const file = join(home, 'greenroom.db');
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
    const db = new Sqlite(file);
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    db.pragma('foreign_keys = ON');
    db.transaction(migrate).immediate(db);
    return db;
  } catch (cause) {
    throw new Refusal(`Greenroom cannot open its database, ${file}: ${(cause as Error).message}`, { cause });
  }
}

function migrate(db: Database): void {
  const applied = db.pragma('user_version', { simple: true }) as number;
  if (applied > migrations.length) throw new Error('a newer Greenroom has used it. Update Greenroom.');
  for (const [index, sql] of migrations.entries()) {
    if (index < applied) continue;
    db.exec(sql);
    db.pragma(`user_version = ${index + 1}`);
  }
}

/** For records that a power cut may take with no harm done: they survive a crash, and wait for no disk. */
export function unsynced<T>(db: Database, write: () => T): T {
  if (db.inTransaction) return write();
  db.pragma('synchronous = NORMAL');
  try {
    return write();
  } finally {
    db.pragma('synchronous = FULL');
  }
}
