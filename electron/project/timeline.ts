import type { ChangeSet } from '@codemirror/state';
import { Conflict } from '../../shared/project/change.ts';
import { applyHunks, invertHunks, type Hunk } from '../../shared/project/hunks.ts';
import type { History } from './history.ts';
import type { FileChange, ProjectFile, Step } from './project-file.ts';

/** Far more commits than can land while one keystroke is on its way from the editor. */
const RECENT_COMMITS = 1000;
/** Spread arguments go on the stack. */
const MAX_SPLICED_LINES = 1000;

interface RecentCommit {
  version: number;
  files: Pick<FileChange, 'file' | 'from' | 'action' | 'changes'>[];
}

/** A project's files now, and as they were at any earlier version. */
export class Timeline {
  version: number;
  readonly #history: History;
  readonly #byPath = new Map<string, ProjectFile>();
  readonly #byId = new Map<number, ProjectFile>();
  readonly #recent: RecentCommit[] = [];
  #newestId: number;

  constructor(history: History) {
    this.#history = history;
    this.version = history.newestVersion();
    this.#newestId = history.newestFileId();
    for (const file of history.newestFiles()) this.#put(file);
  }

  get files(): ReadonlyMap<string, ProjectFile> {
    return this.#byPath;
  }

  withId(id: number): ProjectFile | undefined {
    return this.#byId.get(id);
  }

  /** A file that comes back, by undo or by git, is the file that left, so its earlier changes can still be undone. */
  returningId(path: string): number | undefined {
    const id = this.#history.lastDeletedAt(path);
    return id === undefined || this.#byId.has(id) ? undefined : id;
  }

  newId(): number {
    return ++this.#newestId;
  }

  advance(steps: readonly Step[], files: readonly FileChange[]): void {
    for (const { before } of steps) {
      if (!before) continue;
      this.#byPath.delete(before.path);
      this.#byId.delete(before.id);
    }
    for (const { after } of steps) if (after) this.#put(after);
    const summary = files.map(({ file, from, action, changes }) => ({ file, from, action, changes }));
    this.#recent.push({ version: ++this.version, files: summary });
    if (this.#recent.length > RECENT_COMMITS) this.#recent.shift();
  }

  /** The file that had a path at a version. It is the very object of today if nothing has happened to it since. */
  at(path: string, version: number): ProjectFile | undefined {
    const current = this.#byPath.get(path);
    if (version === this.version) return current;
    if (!this.#history.knows(version)) {
      throw new Conflict(`This project has no version ${version}. Read ${path} again for the current one.`, path);
    }
    for (const id of new Set([...this.#history.filesOnceAt(path, version), ...(current ? [current.id] : [])])) {
      const file = this.rewind(id, version);
      if (file?.path === path) return file;
    }
    return undefined;
  }

  rewind(id: number, version: number): ProjectFile | undefined {
    const snapshot = this.#history.snapshotAfter(id, version);
    const start = snapshot?.file ?? this.#byId.get(id);
    const steps = this.#history.stepsOfFileSince(id, version, snapshot?.version);
    const oldest = steps.at(-1);
    if (!oldest) return start;
    if (oldest.pathBefore === null) return undefined;
    let lines = start?.lines?.slice();
    for (const { pathAfter, hunks } of steps) {
      lines = pathAfter === null ? hunks[0]?.removed.slice() : lines && takeOut(hunks, lines);
    }
    return { id, path: oldest.pathBefore, lines, blob: oldest.blobBefore ?? undefined };
  }

  stepsAt(version: number): Step[] {
    return this.#history.stepsAt(version).map(({ file: id, pathBefore, pathAfter, blobBefore, blobAfter, hunks }) => {
      const found = this.rewind(id, version);
      const after = found && { ...found, blob: blobAfter ?? undefined };
      const lines = after ? after.lines && applyHunks(after.lines, invertHunks(hunks)) : hunks[0]?.removed;
      const before = pathBefore === null ? undefined : { id, path: pathBefore, lines, blob: blobBefore ?? undefined };
      return { before, after, hunks: pathAfter === null ? [] : hunks };
    });
  }

  /** Keystrokes made at a version, as they apply now. They follow the file through a rename. */
  carryForward(path: string, typed: ChangeSet, version: number): { file: ProjectFile; changes: ChangeSet } {
    for (const { files } of this.#recent.slice(this.#recent.findLastIndex((commit) => commit.version <= version) + 1)) {
      const step = files.find(({ file, from }) => (from ?? file) === path);
      if (!step) continue;
      if (step.changes?.length !== typed.length) throw new Conflict(`${path} was replaced or removed.`, path);
      [path, typed] = [step.file, typed.map(step.changes)];
    }
    const file = this.#byPath.get(path);
    if (!file) throw new Conflict(`${path} was removed.`, path);
    return { file, changes: typed };
  }

  #put(file: ProjectFile): void {
    this.#byPath.set(file.path, file);
    this.#byId.set(file.id, file);
  }
}

/** Undoes a step. A small one, as nearly all are, is undone in place and so costs no copy of the file. */
function takeOut(hunks: readonly Hunk[], lines: string[]): string[] {
  const [hunk] = hunks;
  if (hunks.length !== 1 || hunk!.removed.length > MAX_SPLICED_LINES) return applyHunks(lines, invertHunks(hunks));
  lines.splice(hunk!.line, hunk!.added.length, ...hunk!.removed);
  return lines;
}
