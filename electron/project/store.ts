import { EventEmitter } from 'node:events';
import { dirname } from 'node:path';
import type { Change, Edit, Origin } from '../../shared/project/change.ts';
import { IdKeeper } from '../../shared/project/id-keeper.ts';
import { kindOf } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Parser } from '../../shared/story/parser.ts';
import type { Database } from '../storage/database.ts';
import { Announcements } from './announcements.ts';
import { Backlog } from './backlog.ts';
import { Disk } from './disk.ts';
import type { Folder } from './folder.ts';
import { History, type Entry } from './history.ts';
import { Journal } from './journal.ts';
import { outsideEdits, type Sighting } from './outside-edits.ts';
import { describeStep, pathsOf, takesAssetAway, type Commit, type FileChange, type Step } from './project-file.ts';
import { checkSteps } from './rules.ts';
import { stepsOf } from './steps.ts';
import { Timeline } from './timeline.ts';
import { whyNot } from './why-not.ts';

const SAVE_TYPING_MS = 400;
const SAVE_AGAIN_MS = 2000;

interface StoreEvents {
  commit: [Commit];
  trouble: [string | undefined];
  notice: [string];
}

/** The one path by which a project changes: check, journal, apply, write. All of it is synchronous. */
export class Store extends EventEmitter<StoreEvents> {
  /** Why the newest changes are not on disk, for as long as that lasts. */
  trouble: string | undefined;
  protected readonly folder: Folder;
  protected readonly history: History;
  protected readonly timeline: Timeline;
  protected readonly disk: Disk;
  readonly #db: Database;
  readonly #ids: IdKeeper;
  readonly #announcements: Announcements;
  readonly #backlog = new Backlog();
  #prepared?: { change: Change; version: number; steps: Step[] };
  #saveTimer?: NodeJS.Timeout;
  #largeCommit: Promise<unknown> = Promise.resolve();
  #isStopped = false;

  protected constructor(id: number, folder: Folder, db: Database, parser: Parser) {
    super();
    this.#db = db;
    this.#ids = new IdKeeper(parser);
    this.#announcements = new Announcements(dirname(db.name), folder.root);
    this.folder = folder;
    this.history = new History(db, id);
    this.timeline = new Timeline(this.history);
    this.disk = new Disk(folder, this.timeline.files, new Journal(db, id), this.history.blobs);
  }

  get version(): number {
    return this.timeline.version;
  }

  /** What committing now would do. Throws Conflict or Refusal. */
  prepare(change: Change): FileChange[] {
    const steps = this.#stepsOf(change);
    // A commit in the same breath need not work it all out again.
    this.#prepared = { change, version: this.version, steps };
    queueMicrotask(() => (this.#prepared = undefined));
    return steps.map(describeStep);
  }

  /**
   * Throws Conflict or Refusal, and then nothing has changed. Unless it is typing, the change is durable on return,
   * and `alongside` runs in the same transaction.
   */
  commit(change: Change, alongside?: (commit: Commit) => void): Commit {
    const prepared = this.#prepared;
    const steps =
      prepared?.change === change && prepared.version === this.version ? prepared.steps : this.#stepsOf(change);
    if (change.typing) {
      this.#saveIn(SAVE_TYPING_MS);
      return this.#applyFirst(change, steps);
    }
    return this.#journalFirst(change, steps, { undoable: change.origin.kind !== 'outside', alongside });
  }

  /** As `commit`, for many files or large ones: most of the writing is done beforehand, in the background. */
  commitLarge(change: Change): Promise<Commit> {
    const commit = this.#largeCommit.then(() => this.#commitStocked(change).finally(() => this.disk.stock.clear()));
    this.#largeCommit = commit.catch(() => {});
    return commit;
  }

  /** Takes in what other programs have changed, and saves what is unsaved. `suspects` are paths that may have changed. */
  settle(suspects: readonly string[] = []): void {
    this.#saving(() => {
      // Text reaches the history even when its folder fails, and its file even when the history has no room.
      try {
        this.#pickUp(suspects);
      } catch (error) {
        this.#record([]);
        throw error;
      }
      try {
        this.#record([]);
      } finally {
        this.disk.write();
      }
    });
  }

  /** Reads the whole folder. A project that is new to the history has nothing to recover, so recording it can wait. */
  protected load(): void {
    this.#largeCommit = this.disk.stock.clear();
    if (this.version > 0) return this.settle([...this.timeline.files.keys()]);
    this.#saving(() => this.#pickUp([]));
    this.#saveIn(SAVE_AGAIN_MS);
  }

  protected commitUndo(change: Change, alongside: (commit: Commit) => void): Commit {
    return this.#journalFirst(change, this.#stepsOf(change), { undoable: false, alongside });
  }

  protected stopSaving(): void {
    this.settle();
    clearTimeout(this.#saveTimer);
    this.#isStopped = true;
  }

  async #commitStocked(change: Change): Promise<Commit> {
    const { stock } = this.disk;
    for (const edit of change.edits) if (edit.kind === 'put-asset') await this.history.blobs.keepAhead(edit.bytes);
    this.#requireOpen();
    const [steps, version] = [this.#stepsOf(change), this.version];
    await stock.fill(steps);
    this.#requireOpen();
    this.settle(steps.flatMap(pathsOf));
    return this.#journalFirst(change, this.version === version ? steps : this.#stepsOf(change), { undoable: true });
  }

  #requireOpen(): void {
    if (this.#isStopped) throw new Refusal('The project was closed.');
  }

  #stepsOf(change: Change): Step[] {
    if (!change.typing)
      this.settle(change.edits.flatMap((edit) => (edit.kind === 'rename' ? [edit.file, edit.to] : edit.file)));
    const edits = change.edits.map((edit) => this.#spelt(edit));
    const steps = stepsOf({ ...change, edits }, this.timeline, this.#ids);
    checkSteps(steps, this.timeline);
    if (!change.typing) this.disk.check(steps);
    return steps;
  }

  #spelt(edit: Edit): Edit {
    if (edit.kind === 'rename') return { ...edit, to: this.folder.spell(edit.to) };
    return edit.kind === 'create' || edit.kind === 'put-asset' ? { ...edit, file: this.folder.spell(edit.file) } : edit;
  }

  #journalFirst(
    change: Change,
    steps: Step[],
    how: { undoable: boolean; alongside?: (commit: Commit) => void },
  ): Commit {
    const commit = this.#describe(change, steps);
    const { version, origin, label } = commit;
    this.#record(
      steps.length > 0 ? [{ version, origin, label, steps, burst: how.undoable ? version : undefined }] : [],
      () => how.alongside?.(commit),
    );
    if (steps.length === 0) return commit;
    try {
      // Listeners hear first, so that the story is checked while its files are written.
      this.#apply(commit, steps);
    } finally {
      this.#saving(() => this.disk.write());
    }
    return commit;
  }

  /** For typing and outside edits, which have happened whether or not they can be recorded. */
  #applyFirst(change: Change, steps: Step[], burst?: number): Commit {
    const commit = this.#describe(change, steps);
    if (steps.length === 0) return commit;
    this.#backlog.add(change, commit.version, steps, burst);
    this.#apply(commit, steps);
    return commit;
  }

  #describe({ origin, label, typing = false }: Change, steps: Step[]): Commit {
    return { version: this.version + Math.sign(steps.length), origin, label, typing, files: steps.map(describeStep) };
  }

  #apply(commit: Commit, steps: Step[]): void {
    this.timeline.advance(steps, commit.files);
    this.disk.expect(steps);
    this.#ids.remember(commit.files.flatMap(({ kind, hunks }) => (kind === 'chapter' ? hunks : [])));
    this.emit('commit', commit);
  }

  #pickUp(suspects: readonly string[]): void {
    const unreadable = new Set(this.disk.unreadable.values());
    const sightings = this.disk.look(suspects.filter(kindOf));
    for (const reason of this.disk.unreadable.values()) if (!unreadable.has(reason)) this.emit('notice', reason);
    const announced = this.#announcements.among(sightings, this.version + 1);
    if (announced) this.#takeIn(announced.sightings, { kind: 'writer' }, announced.label, announced.burst);
    const others = sightings.filter((sighting) => !announced?.sightings.includes(sighting));
    this.#takeIn(others, { kind: 'outside' }, 'Changed outside Greenroom');
  }

  #takeIn(sightings: readonly Sighting[], origin: Origin, label: string, burst?: number): void {
    const found = sightings.map((sighting) => outsideEdits(sighting, this.version));
    const change = { origin, version: this.version, label, edits: found.flatMap(({ edits }) => edits) };
    const steps = stepsOf(change, this.timeline, this.#ids);
    this.disk.accept(sightings);
    this.#applyFirst(change, steps, burst);
    for (const { notice } of found) if (notice) this.emit('notice', notice);
  }

  /** One transaction for the backlog, then `entries`, then `alongside`. */
  #record(entries: Entry[], alongside?: () => void): void {
    const all = [...this.#backlog.entries, ...entries];
    if (all.length === 0 && !alongside) return;
    try {
      this.#db.transaction(() => {
        for (const step of entries.flatMap(({ steps }) => steps.filter(takesAssetAway))) this.#keepLeavingAsset(step);
        for (const entry of all) this.history.record(entry);
        this.disk.journal(all.flatMap(({ steps }) => steps));
        alongside?.();
      })();
    } catch (error) {
      throw error instanceof Error && (error.name === 'SqliteError' || 'syscall' in error)
        ? whyNot('record the change', error)
        : error;
    }
    this.#backlog.entries = [];
  }

  /** An asset's bytes enter the history only when a change is about to take them off the disk. */
  #keepLeavingAsset(step: Step): void {
    const { before, after, leaving } = step;
    const blob = this.history.blobs.keep(leaving ?? this.folder.readBytes(before!.path));
    Object.assign(step, { before: { ...before, blob }, after: after && { ...after, blob: after.blob ?? blob } });
  }

  #saving(work: () => void): void {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    let trouble: string | undefined;
    try {
      work();
    } catch (error) {
      trouble = `${whyNot('save', error).message} Your changes are kept, and Greenroom keeps trying.`;
      this.#saveIn(SAVE_AGAIN_MS);
    }
    if (trouble !== this.trouble) this.emit('trouble', (this.trouble = trouble));
  }

  #saveIn(delay: number): void {
    this.#saveTimer ??= setTimeout(() => this.settle(), delay);
  }
}
