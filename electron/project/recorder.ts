import type { Database } from '../storage/database.ts';
import { Backlog } from './backlog.ts';
import type { Disk } from './disk.ts';
import type { Folder } from './folder.ts';
import type { Entry, History } from './history.ts';
import { takesAssetAway, type Step } from './project-file.ts';
import { whyNot } from './why-not.ts';

/** Makes changes durable: each goes into the history and the journal together. */
export class Recorder {
  readonly backlog = new Backlog();
  readonly #db: Database;
  readonly #history: History;
  readonly #folder: Folder;
  readonly #disk: Disk;

  constructor(db: Database, history: History, folder: Folder, disk: Disk) {
    [this.#db, this.#history, this.#folder, this.#disk] = [db, history, folder, disk];
  }

  /** One transaction for the backlog, then `entry`, then `alongside`. */
  record(entry?: Entry, alongside?: () => void): void {
    const entries = this.backlog.entries.concat(entry ?? []);
    if (entries.length === 0 && !alongside) return;
    try {
      this.#db.transaction(() => {
        for (const step of entry?.steps.filter(takesAssetAway) ?? []) this.#keepLeavingAsset(step);
        for (const each of entries) this.#history.record(each);
        this.#disk.journal(entries.flatMap(({ steps }) => steps));
        alongside?.();
      })();
    } catch (error) {
      const isOfDisk = error instanceof Error && (error.name === 'SqliteError' || 'syscall' in error);
      throw isOfDisk ? whyNot('record the change', error) : error;
    }
    this.backlog.entries = [];
  }

  /** An asset's bytes enter the history only when a change is about to take them off the disk. */
  #keepLeavingAsset(step: Step): void {
    const { before, after, leaving } = step;
    const blob = this.#history.blobs.keep(leaving ?? this.#folder.readBytes(before!.path));
    Object.assign(step, { before: { ...before, blob }, after: after && { ...after, blob: after.blob ?? blob } });
  }
}
