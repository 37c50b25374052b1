import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Refusal } from '../../shared/refusal.ts';
import type { Database } from '../storage/database.ts';

/** Holds a project for this process. SQLite's lock is the system's, so a crash cannot leave it behind. */
export function lockProject(db: Database, project: number, root: string): () => void {
  const lock = new Sqlite(join(dirname(db.name), `project-${project}.lock`), { timeout: 0 });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (cause) {
    lock.close();
    throw new Refusal(`${root} is already open in Greenroom. Close it there first.`, { cause });
  }
  return () => lock.close();
}
