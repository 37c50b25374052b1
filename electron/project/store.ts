import { EventEmitter } from 'node:events';
import { dirname } from 'node:path';
import type { Change, Edit, Origin } from '../../shared/project/change.ts';
import { IdKeeper } from '../../shared/project/id-keeper.ts';
import { kindOf } from '../../shared/project/paths.ts';
import type { Parser } from '../../shared/story/parser.ts';
import type { Database } from '../storage/database.ts';
import { Announcements } from './announcements.ts';
import { Disk } from './disk.ts';
import type { Folder } from './folder.ts';
import { History } from './history.ts';
import { Journal } from './journal.ts';
import { outsideEdits, type Sighting } from './outside-edits.ts';
import { describeStep, type Commit, type FileChange, type Step } from './project-file.ts';
import { Recorder } from './recorder.ts';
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

interface Prepared {
  change?: Change;
  key?: string;
  steps: Step[];
}

/** The one path by which a project changes: check, journal, apply, write. All of that is synchronous. */
export class Store extends EventEmitter<StoreEvents> {
  /** Why the newest changes are not on disk, for as long as that lasts. */
  trouble: string | undefined;
  protected readonly folder: Folder;
  protected readonly history: History;
  protected readonly timeline: Timeline;
  protected readonly disk: Disk;
  readonly #ids: IdKeeper;
  readonly #announcements: Announcements;
  readonly #recorder: Recorder;
  #prepared?: Prepared;
  #saveTimer?: NodeJS.Timeout;

  protected constructor(id: number, folder: Folder, db: Database, parser: Parser) {
    super();
    this.#ids = new IdKeeper(parser);
    this.#announcements = new Announcements(dirname(db.name), folder.root);
    this.folder = folder;
    this.history = new History(db, id);
    this.timeline = new Timeline(this.history);
    this.disk = new Disk(folder, this.timeline.files, new Journal(db, id), this.history.blobs);
    this.#recorder = new Recorder(db, this.history, folder, this.disk);
  }

  get version(): number {
    return this.timeline.version;
  }

  /**
   * What committing now would do. Throws Conflict or Refusal. Changes with one `key` are the same change, which is not
   * worked out again while the project stays as it is.
   */
  prepare(change: Change, key?: string): FileChange[] {
    this.#settleFor(change);
    const earlier = key !== undefined && this.#prepared?.key === key ? this.#prepared : undefined;
    if (earlier) this.disk.check(earlier.steps);
    const steps = earlier?.steps ?? this.#stepsOf(change);
    const prepared: Prepared = (this.#prepared = { change, key, steps });
    // Only a commit in the same breath can be sure that the disk is as it was.
    queueMicrotask(() => (prepared.change = undefined));
    return steps.map(describeStep);
  }

  /**
   * Throws Conflict or Refusal, and then nothing has changed. Unless it is typing, the change is durable on return,
   * and `alongside` runs in the same transaction.
   */
  commit(change: Change, alongside?: (commit: Commit) => void): Commit {
    const prepared = this.#prepared?.change === change ? this.#prepared : undefined;
    this.#prepared = undefined;
    if (!prepared) this.#settleFor(change);
    const steps = prepared?.steps ?? this.#stepsOf(change);
    if (change.typing) {
      this.#saveIn(SAVE_TYPING_MS);
      return this.#applyFirst(change, steps);
    }
    return this.#journalFirst(change, steps, { undoable: change.origin.kind !== 'outside', alongside });
  }

  /** As `commit`, for many files or large ones: most of the writing is done beforehand, in the background. */
  commitLarge(change: Change): Promise<Commit> {
    const { stock } = this.disk;
    return stock.inTurn(async () => {
      await stock.receive(change.edits);
      this.#settleFor(change);
      const [steps, version] = [this.#stepsOf(change), this.version];
      await stock.fill(steps);
      this.#settleFor(change);
      return this.#journalFirst(change, this.version === version ? steps : this.#stepsOf(change), { undoable: true });
    });
  }

  /** Takes in what other programs have changed, and saves what is unsaved. `suspects` are paths that may have changed. */
  settle(suspects: readonly string[] = []): void {
    this.#saving(() => {
      // Text reaches the history even when its folder fails, and its file even when the history has no room.
      try {
        this.#pickUp(suspects);
      } catch (error) {
        this.#recorder.record();
        throw error;
      }
      try {
        this.#recorder.record();
      } finally {
        this.disk.write();
      }
    });
  }

  /** Reads the whole folder. A project that is new to the history has nothing to recover, so recording it can wait. */
  protected load(): void {
    if (this.version > 0) return this.settle([...this.timeline.files.keys()]);
    this.#saving(() => this.#pickUp([]));
    this.#saveIn(SAVE_AGAIN_MS);
  }

  protected commitUndo(change: Change, alongside: (commit: Commit) => void): Commit {
    this.#settleFor(change);
    return this.#journalFirst(change, this.#stepsOf(change), { undoable: false, alongside });
  }

  protected stopSaving(): void {
    this.settle();
    clearTimeout(this.#saveTimer);
    this.disk.stock.close();
  }

  #settleFor({ typing, edits }: Change): void {
    if (!typing) this.settle(edits.flatMap((edit) => (edit.kind === 'rename' ? [edit.file, edit.to] : edit.file)));
  }

  #stepsOf(change: Change): Step[] {
    const edits = change.edits.map((edit) => spelt(edit, this.folder));
    const steps = stepsOf({ ...change, edits }, this.timeline, this.#ids);
    checkSteps(steps, this.timeline);
    if (!change.typing) this.disk.check(steps);
    return steps;
  }

  #journalFirst(
    change: Change,
    steps: Step[],
    how: { undoable: boolean; alongside?: (commit: Commit) => void },
  ): Commit {
    const commit = this.#describe(change, steps);
    const { version, origin, label } = commit;
    const entry = { version, origin, label, steps, burst: how.undoable ? version : undefined };
    this.#recorder.record(steps.length > 0 ? entry : undefined, () => how.alongside?.(commit));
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
    this.#recorder.backlog.add(change, commit.version, steps, burst);
    this.#apply(commit, steps);
    return commit;
  }

  #describe({ origin, label, typing = false }: Change, steps: Step[]): Commit {
    return { version: this.version + Math.sign(steps.length), origin, label, typing, files: steps.map(describeStep) };
  }

  #apply(commit: Commit, steps: Step[]): void {
    this.#prepared = undefined;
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

function spelt(edit: Edit, folder: Folder): Edit {
  if (edit.kind === 'rename') return { ...edit, to: folder.spell(edit.to) };
  return edit.kind === 'create' || edit.kind === 'put-asset' ? { ...edit, file: folder.spell(edit.file) } : edit;
}
