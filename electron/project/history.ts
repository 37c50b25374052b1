import type { Origin } from '../../shared/project/change.ts';
import { applyHunks, splitLines, type Hunk } from '../../shared/project/hunks.ts';
import { Blobs } from '../storage/blobs.ts';
import type { Database } from '../storage/database.ts';
import { statements, type Sql } from '../storage/statements.ts';
import { linesOf, textOf, type ProjectFile, type Step } from './project-file.ts';
import { Sittings } from './sittings.ts';

/** A change as the history keeps it. */
export interface Entry {
  version: number;
  origin: Origin;
  label: string;
  /** The first version of the run that Undo takes back at one go. Undefined where Undo passes it by. */
  burst?: number;
  steps: Step[];
}

export interface RecordedStep {
  version: number;
  file: number;
  pathBefore: string | null;
  pathAfter: string | null;
  blobBefore: string | null;
  blobAfter: string | null;
  /** A deleted text file is one hunk that removes it all. */
  hunks: Hunk[];
}

const STEPS = `SELECT version, file, path_before AS pathBefore, path_after AS pathAfter, blob_before AS blobBefore,
  blob_after AS blobAfter, hunks FROM steps WHERE project = ?`;

const STEPS_BETWEEN_SNAPSHOTS = 1000;
/** Writing a long chapter out takes longer than the rest of an edit, so most edits leave it to their hunks. */
const STEPS_BETWEEN_TEXTS = 30;

/** Every change to one project, and its files as the last change left them. */
export class History {
  readonly sittings: Sittings;
  readonly blobs: Blobs;
  readonly #sql: Sql;
  readonly #project: number;

  constructor(db: Database, project: number) {
    this.#sql = statements(db);
    this.#project = project;
    this.sittings = new Sittings(db, project);
    this.blobs = new Blobs(db);
  }

  newestVersion(): number {
    return this.#value('SELECT max(version) FROM changes WHERE project = ?') ?? 0;
  }

  newestFileId(): number {
    return this.#value('SELECT max(file) FROM steps WHERE project = ?') ?? 0;
  }

  newestFiles(): ProjectFile[] {
    return this.#sql<{ id: number; path: string; version: number; text: string | null; blob: string | null }>(
      'SELECT id, path, version, text, blob FROM files WHERE project = ?',
    )
      .all(this.#project)
      .map(({ id, path, version, text, blob }) => {
        if (text === null) return { id, path, blob: blob ?? undefined };
        const since = this.#steps('AND file = ? AND version > ? ORDER BY version', id, version);
        return { id, path, lines: since.reduce((lines, { hunks }) => applyHunks(lines, hunks), linesOf(text)) };
      });
  }

  knows(version: number): boolean {
    return version === 0 || Boolean(this.#value('SELECT 1 FROM changes WHERE project = ? AND version = ?', version));
  }

  /** Call inside a transaction. */
  record(entry: Entry): void {
    const { version, origin, label, burst, steps } = entry;
    const project = this.#project;
    this.#sql('INSERT INTO changes (project, version, at, origin, label, burst) VALUES (?, ?, ?, ?, ?, ?)') //
      .run(project, version, Date.now(), JSON.stringify(origin), label, burst);
    this.sittings.add(entry);
    for (const { before, after, hunks, bytes } of steps) {
      const { id } = (after ?? before)!;
      const kept = before?.lines && !after ? [{ line: 0, removed: before.lines, added: [] }] : hunks;
      if (bytes) this.blobs.keep(bytes, after!.blob);
      this.#sql('INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?)') //
        .run(project, version, id, before?.path, after?.path, before?.blob, after?.blob, JSON.stringify(kept));
      if (after) {
        if (before?.path !== after.path || !after.lines || this.#isTextDue(id)) this.#keepFile(after, version);
        if (after.lines) this.#snapshotIfDue(after, version);
      } else {
        this.#sql('DELETE FROM files WHERE project = ? AND id = ?').run(project, id);
      }
    }
  }

  #isTextDue(file: number): boolean {
    const behind = this.#value(
      `SELECT count(*) FROM files JOIN steps ON steps.project = files.project AND file = id
       WHERE files.project = ? AND id = ? AND steps.version > files.version`,
      file,
    );
    return behind! >= STEPS_BETWEEN_TEXTS;
  }

  #keepFile({ id, path, blob, lines }: ProjectFile, version: number): void {
    this.#sql(
      `INSERT INTO files (project, id, path, version, blob, text) VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
       SET path = excluded.path, version = excluded.version, blob = excluded.blob, text = excluded.text`,
    ).run(this.#project, id, path, version, blob, lines && textOf(lines));
  }

  stepsAt(version: number): RecordedStep[] {
    return this.#steps('AND version = ? ORDER BY rowid', version);
  }

  /** Oldest first. */
  versionsOfCommand(commandId: string): number[] {
    return this.#sql<number>(
      `SELECT version FROM changes INDEXED BY changes_by_command
       WHERE project = ? AND origin ->> 'commandId' = ? ORDER BY version`,
    )
      .pluck()
      .all(this.#project, commandId);
  }

  keptChanges(commandId: string): Set<string> {
    const kept = this.#sql<string>('SELECT change FROM kept_changes WHERE project = ? AND command = ?');
    return new Set(kept.pluck().all(this.#project, commandId));
  }

  keepChange(commandId: string, key: string): void {
    this.#sql('INSERT OR IGNORE INTO kept_changes VALUES (?, ?, ?)').run(this.#project, commandId, key);
  }

  /** Newest first. */
  stepsOfFileSince(file: number, version: number, upTo = Number.MAX_SAFE_INTEGER): RecordedStep[] {
    return this.#steps('AND file = ? AND version > ? AND version <= ? ORDER BY version DESC', file, version, upTo);
  }

  /** The first whole copy of a file from after a version. */
  snapshotAfter(id: number, version: number): { version: number; file: ProjectFile } | undefined {
    const row = this.#sql<{ version: number; path: string; text: string }>(
      'SELECT version, path, text FROM snapshots WHERE project = ? AND file = ? AND version > ? ORDER BY version LIMIT 1',
    ).get(this.#project, id, version);
    return row && { version: row.version, file: { id, path: row.path, lines: splitLines(row.text) } };
  }

  filesChangedSince(version: number): number[] {
    return this.#sql<number>('SELECT DISTINCT file FROM steps WHERE project = ? AND version > ?')
      .pluck()
      .all(this.#project, version);
  }

  /** The files that have left a path or been changed at it since a version. */
  filesOnceAt(path: string, version: number): number[] {
    return this.#sql<{ file: number }>(
      'SELECT DISTINCT file FROM steps WHERE project = ? AND version > ? AND +path_before = ?',
    )
      .all(this.#project, version, path)
      .map(({ file }) => file);
  }

  lastVersionOfFile(file: number): number {
    return this.#value('SELECT max(version) FROM steps WHERE project = ? AND file = ?', file) ?? 0;
  }

  lastRenameOfFile(file: number): { version: number; from: string } | undefined {
    return this.#sql<{ version: number; from: string }>(
      `SELECT version, path_before AS "from" FROM steps WHERE project = ? AND file = ? AND path_before != path_after
       ORDER BY version DESC`,
    ).get(this.#project, file);
  }

  lastDeletedAt(path: string): number | undefined {
    return this.#value(
      'SELECT file FROM steps WHERE project = ? AND path_before = ? AND path_after IS NULL ORDER BY version DESC',
      path,
    );
  }

  #snapshotIfDue({ id, path, lines }: ProjectFile, version: number): void {
    const last = this.#value('SELECT max(version) FROM snapshots WHERE project = ? AND file = ?', id) ?? 0;
    if (version - last < STEPS_BETWEEN_SNAPSHOTS) return;
    const steps = this.#value('SELECT count(*) FROM steps WHERE project = ? AND file = ? AND version > ?', id, last)!;
    if (steps < STEPS_BETWEEN_SNAPSHOTS) return;
    this.#sql('INSERT INTO snapshots VALUES (?, ?, ?, ?, ?)').run(this.#project, id, version, path, lines!.join(''));
  }

  #steps(filter: string, ...values: number[]): RecordedStep[] {
    return this.#sql<Omit<RecordedStep, 'hunks'> & { hunks: string }>(`${STEPS} ${filter}`)
      .all(this.#project, ...values)
      .map((step) => ({ ...step, hunks: JSON.parse(step.hunks) as Hunk[] }));
  }

  #value(query: string, ...values: unknown[]): number | undefined {
    return (
      this.#sql<number | null>(query)
        .pluck()
        .get(this.#project, ...values) ?? undefined
    );
  }
}
