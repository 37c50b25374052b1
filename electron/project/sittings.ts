import { type Sitting, TYPING } from '../../shared/contract/history.ts';
import type { Origin } from '../../shared/project/change.ts';
import type { Database } from '../storage/database.ts';
import { statements, type Sql } from '../storage/statements.ts';
import type { Entry } from './history.ts';

const BREAK_MS = 10 * 60_000;

/** The history as the writer reads it: typing in one file, until a break or another change, is one entry. */
export class Sittings {
  readonly #sql: Sql;
  readonly #project: number;

  constructor(db: Database, project: number) {
    this.#sql = statements(db);
    this.#project = project;
  }

  add({ version, origin, label, steps }: Entry): void {
    const typedIn = origin.kind === 'writer' && label === TYPING ? steps[0]?.after?.id : undefined;
    const newest = this.#sql<{ first: number; typedIn: number | null; at: number }>(
      `SELECT first, typed_in AS typedIn, at FROM sittings s JOIN changes c ON c.project = s.project AND version = last
       WHERE s.project = ? ORDER BY first DESC LIMIT 1`,
    ).get(this.#project);
    const goesOn = newest && newest.typedIn === typedIn && Date.now() - newest.at < BREAK_MS;
    this.#sql('INSERT OR REPLACE INTO sittings VALUES (?, ?, ?, ?)') //
      .run(this.#project, goesOn ? newest.first : version, version, typedIn);
  }

  /** Newest first. */
  page(count: number, before = Number.MAX_SAFE_INTEGER): Sitting[] {
    return this.#sql<Omit<Sitting, 'origin'> & { origin: string }>(
      `SELECT first, last, at, origin, label,
         (SELECT coalesce(path_after, path_before) FROM steps WHERE project = s.project AND version = last) AS file,
         (SELECT substr(text, 1, 200) FROM commands WHERE id = origin ->> 'commandId') AS command
       FROM sittings s JOIN changes c ON c.project = s.project AND version = last
       WHERE s.project = ? AND first < ? ORDER BY first DESC LIMIT ?`,
    )
      .all(this.#project, before, count)
      .map((row) => ({ ...row, origin: JSON.parse(row.origin) as Origin }));
  }
}
