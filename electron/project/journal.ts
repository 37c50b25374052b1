import { diffLines } from '../../shared/project/diff-lines.ts';
import { applyHunks, invertHunks, type Hunk } from '../../shared/project/hunks.ts';
import { unsynced, type Database } from '../storage/database.ts';
import { statements, type Sql } from '../storage/statements.ts';
import type { ProjectFile, Step } from './project-file.ts';

/** A file as it was last found on disk, or written there. */
export interface Seen {
  stamp?: string;
  lines?: readonly string[];
  blob?: string;
  /** Of a text that is being worked on, since bytes are the quickest to compare. */
  bytes?: Buffer;
}

/** Text is kept as the way back to it from the newest text, which is short. Null stands for no file. */
type Kept = { stamp?: string; blob?: string; hunks?: Hunk[] } | null;

/** Remembers across a crash what the disk held, for every path whose newest content may not have reached it. */
export class Journal {
  readonly #db: Database;
  readonly #sql: Sql;
  readonly #project: number;

  constructor(db: Database, project: number) {
    this.#db = db;
    this.#sql = statements(db);
    this.#project = project;
  }

  /** What the disk held when the project was last open, and the paths that were still to be written. */
  recall(files: ReadonlyMap<string, ProjectFile>): { seen: Map<string, Seen>; unwritten: string[] } {
    const seen = new Map<string, Seen>();
    const stamps = this.#sql<{ path: string; stamp: string | null }>('SELECT path, stamp FROM files WHERE project = ?');
    for (const { path, stamp } of stamps.all(this.#project)) {
      const { lines, blob } = files.get(path)!;
      seen.set(path, { lines, blob, stamp: stamp ?? undefined });
    }
    const rows = this.#sql<{ path: string; seen: string }>('SELECT path, seen FROM journal WHERE project = ?') //
      .all(this.#project);
    for (const { path, seen: json } of rows) {
      const kept = JSON.parse(json) as Kept;
      if (!kept) seen.delete(path);
      else seen.set(path, kept.hunks ? { lines: applyHunks(files.get(path)?.lines ?? [], kept.hunks) } : kept);
    }
    return { seen, unwritten: rows.map(({ path }) => path) };
  }

  /** Call inside the transaction that records the last step to arrive at a path. With none, the path is vacated. */
  open(path: string, seen: Seen | undefined, arrival: Step | undefined): void {
    const kept: Kept = seen?.lines ? { hunks: wayBack(seen.lines, arrival) } : (seen ?? null);
    this.#sql('INSERT OR REPLACE INTO journal VALUES (?, ?, ?)').run(this.#project, path, JSON.stringify(kept));
  }

  /** These paths are on disk now. An asset is known again by its stamp, while text is always read. */
  close(paths: readonly { path: string; asset?: { id: number; stamp?: string } }[]): void {
    const forget = this.#db.transaction(() => {
      for (const { path, asset } of paths) {
        this.#sql('DELETE FROM journal WHERE project = ? AND path = ?').run(this.#project, path);
        if (!asset) continue;
        this.#sql('UPDATE files SET stamp = ? WHERE project = ? AND id = ?').run(asset.stamp, this.#project, asset.id);
      }
    });
    // A row that a power cut brings back does no harm: its file is found to be written.
    unsynced(this.#db, forget);
  }
}

function wayBack(to: readonly string[], arrival: Step | undefined): Hunk[] {
  return arrival?.before?.lines === to ? invertHunks(arrival.hunks) : diffLines(arrival?.after?.lines ?? [], to);
}
