import type { Database } from '../storage/database.ts';
import { statements, type Sql } from '../storage/statements.ts';

/** What the next Undo or Redo takes back. */
export interface Move {
  label: string;
  versions: number[];
  /** Call inside the transaction of the commit that made the move. */
  made(version: number): void;
  /** The move cannot be made, or comes to nothing, so the next press goes on to the one after it. */
  pass(): void;
}

/** The order of Undo and Redo. It lives in the history, so it outlasts a restart. */
export class UndoStack {
  readonly #sql: Sql;
  readonly #project: number;

  constructor(db: Database, project: number) {
    this.#sql = statements(db);
    this.#project = project;
  }

  nextUndo(): Move | undefined {
    const newest = this.#sql<{ burst: number; label: string }>(
      `SELECT burst, label FROM changes WHERE project = ? AND burst IS NOT NULL AND undone_by IS NULL
       ORDER BY version DESC LIMIT 1`,
    ).get(this.#project);
    if (!newest) return undefined;
    const { burst, label } = newest;
    const versions = this.#sql<number>('SELECT version FROM changes WHERE project = ? AND version >= ? AND burst = ?')
      .pluck()
      .all(this.#project, burst, burst);
    return {
      label: `Undo: ${label}`,
      versions,
      made: (version) => this.#mark(burst, version),
      pass: () => this.#drop(burst),
    };
  }

  /** Redo is open until the writer or an agent makes a new change. */
  nextRedo(): Move | undefined {
    const newest = this.#sql<{ burst: number; label: string; undoneBy: number }>(
      `SELECT burst, label, undone_by AS undoneBy FROM changes WHERE project = @project AND undone_by >
         (SELECT version FROM changes WHERE project = @project AND burst IS NOT NULL ORDER BY version DESC LIMIT 1)
       ORDER BY undone_by DESC LIMIT 1`,
    ).get({ project: this.#project });
    if (!newest) return undefined;
    const { burst, label, undoneBy } = newest;
    return {
      label: `Redo: ${label}`,
      versions: [undoneBy],
      made: () => this.#mark(burst, null),
      pass: () => this.#drop(burst),
    };
  }

  #mark(burst: number, undoneBy: number | null): void {
    this.#sql('UPDATE changes SET undone_by = ? WHERE project = ? AND version >= ? AND burst = ?') //
      .run(undoneBy, this.#project, burst, burst);
  }

  #drop(burst: number): void {
    this.#sql('UPDATE changes SET burst = NULL, undone_by = NULL WHERE project = ? AND version >= ? AND burst = ?') //
      .run(this.#project, burst, burst);
  }
}
