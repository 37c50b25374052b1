import type { RecordedChange } from '../../shared/contract/review.ts';
import type { Place } from '../../shared/contract/window.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { History } from '../project/history.ts';
import { withoutRepeatedIds } from '../project/repeated-ids.ts';
import type { Store } from '../project/store.ts';
import type { Timeline } from '../project/timeline.ts';
import { LineRecord } from './line-record.ts';
import type { FileRecord, Part, Way } from './part.ts';
import { renaming, wholeFile, type Passage } from './whole-file.ts';

/** More than the panel shows at once. A command that drops out is read from the history again. */
const FOLLOWED_COMMANDS = 200;
/** Each holds its own copy of the lines of its files. This many take some 40 MB. */
const FOLLOWED_LINES = 300_000;

interface Followed {
  versions: Set<number>;
  files: (Passage & { lines?: LineRecord })[];
}

/** What each command changed, and the ways to take it back. Each is a change of the writer's, which Undo takes back. */
export class Review {
  readonly #store: Store;
  readonly #timeline: Timeline;
  readonly #history: History;
  readonly #followed = new Map<string, Followed>();

  constructor(store: Store, timeline: Timeline, history: History) {
    this.#store = store;
    this.#timeline = timeline;
    this.#history = history;
  }

  changes(commandId: string): RecordedChange[] {
    const kept = this.#history.keptChanges(commandId);
    return partsOf(this.#read(commandId)).map(({ change }) =>
      change.state === 'applied' && kept.has(change.key) ? { ...change, state: 'kept' } : change,
    );
  }

  place(commandId: string, key: string, offset: number): Place | undefined {
    return partWith(key, partsOf(this.#read(commandId))).place(offset);
  }

  /** Where the lines that it wrote in a file stand now, unless kept or changed since. A new file has none to pick out. */
  unseenLines(commandId: string, file: string): number[] {
    const kept = this.#history.keptChanges(commandId);
    return partsOf(this.#read(commandId)).flatMap((part) => {
      const { key, action, state, added } = part.change;
      const isUnseen = part.change.file === file && action === 'edit' && state === 'applied' && !kept.has(key);
      return isUnseen ? added.map((_, offset) => part.place(offset)!.line) : [];
    });
  }

  keep(commandId: string, key: string): void {
    this.#history.keepChange(commandId, key);
  }

  /** One change, and with it the other end of any line that it moved. */
  turn(commandId: string, key: string, way: Way): void {
    this.#commit(commandId, way, way === 'revert' ? 'Revert a change' : 'Restore a change', (parts) => {
      const part = partWith(key, parts);
      const { state } = part.change;
      if (state === 'gone' || (state === 'reverted') !== (way === 'restore')) return [];
      const [taken, brought] = [new Set(part.ids.taken), new Set(part.ids.brought)];
      const isOtherEnd = ({ change, ids }: Part): boolean =>
        change.state === (way === 'revert' ? 'applied' : 'reverted') &&
        change.action === 'edit' &&
        part.change.action === 'edit' &&
        (ids.brought.some((id) => taken.has(id)) || ids.taken.some((id) => brought.has(id)));
      return [part, ...parts.filter(isOtherEnd)];
    });
  }

  /** False, with nothing undone, if there are overlaps and the writer has yet to say which of them go too. */
  undo(commandId: string, overlaps?: readonly string[]): boolean {
    const chosen = new Set(overlaps);
    let isClear = true;
    this.#commit(commandId, 'revert', 'Undo a command', (parts) => {
      isClear = Boolean(overlaps) || parts.every(({ change }) => change.state !== 'overlap');
      const goes = ({ change: { state, key } }: Part): boolean =>
        state === 'applied' || (state === 'overlap' && chosen.has(key));
      return isClear ? parts.filter(goes) : [];
    });
    return isClear;
  }

  /** Brings back what was taken back last. */
  redo(commandId: string): void {
    this.#commit(commandId, 'restore', 'Redo a command', (parts) => {
      const reverted = parts.filter(({ change }) => change.state === 'reverted');
      const latest = reverted.reduce((version, { touchedAt }) => Math.max(version, touchedAt), 0);
      return reverted.filter(({ touchedAt }) => touchedAt === latest);
    });
  }

  blob(hash: string): Buffer {
    return this.#history.blobs.read(hash);
  }

  #commit(commandId: string, way: Way, label: string, choose: (parts: Part[]) => Part[]): void {
    // The watcher lags, and what another program has just written may be an overlap.
    this.#store.settle([...new Set(this.changes(commandId).map(({ file }) => file))]);
    const records = this.#read(commandId);
    const chosen = new Set(choose(partsOf(records)));
    const edits = withoutRepeatedIds(
      records.flatMap((record) => record.edits(chosen, way)),
      this.#timeline,
    );
    if (edits.length > 0)
      this.#store.commit({ origin: { kind: 'writer' }, version: this.#store.version, label, edits });
  }

  #read(commandId: string): FileRecord[] {
    this.#store.settle();
    const [timeline, history] = [this.#timeline, this.#history];
    const { versions, files } = this.#follow(commandId);
    return files.flatMap((passage) => {
      const { id, before, after, lines } = passage;
      const heir = before && !after ? timeline.files.get(before.path) : undefined;
      const today = timeline.withId(id) ?? (heir && !files.some((file) => file.id === heir.id) ? heir : undefined);
      const records: FileRecord[] = [];
      lines?.catchUp(versions, timeline, history);
      if (lines) records.push(lines.read(today));
      else if (!before !== !after || before?.blob !== after?.blob)
        records.push(wholeFile(passage, today, timeline, history));
      if (before && after && before.path !== after.path) records.push(renaming(before, after, today, history));
      return records;
    });
  }

  #follow(commandId: string): Followed {
    const versions = new Set(this.#history.versionsOfCommand(commandId));
    let followed = this.#followed.get(commandId);
    if (followed?.versions.size !== versions.size) followed = { versions, files: this.#passages(versions) };
    this.#followed.delete(commandId);
    let lines = [followed, ...this.#followed.values()].reduce((sum, each) => sum + linesIn(each), 0);
    for (const [oldest, each] of this.#followed) {
      if (this.#followed.size < FOLLOWED_COMMANDS && lines <= FOLLOWED_LINES) break;
      this.#followed.delete(oldest);
      lines -= linesIn(each);
    }
    this.#followed.set(commandId, followed);
    return followed;
  }

  #passages(versions: Set<number>): Followed['files'] {
    const steps = [...versions].flatMap((version) => this.#history.stepsAt(version));
    return [...Map.groupBy(steps, ({ file }) => file)].map(([id, own]) => {
      const [first, last] = [own[0]!, own.at(-1)!];
      const before = this.#timeline.rewind(id, first.version - 1);
      const left = this.#timeline.rewind(id, last.version);
      const after = left && { ...left, blob: last.blobAfter ?? undefined };
      const between = this.#history.stepsOfFileSince(id, first.version, last.version);
      const shared = between.some(({ version }) => !versions.has(version));
      const lines = before?.lines && after ? new LineRecord(before, first.version - 1) : undefined;
      return { id, before, after, shared, lines };
    });
  }
}

function linesIn({ files }: Followed): number {
  return files.reduce((sum, { before, after }) => sum + ((before ?? after)?.lines?.length ?? 0), 0);
}

function partsOf(records: FileRecord[]): Part[] {
  return records.flatMap(({ parts }) => parts);
}

function partWith(key: string, parts: Part[]): Part {
  const part = parts.find(({ change }) => change.key === key);
  if (!part) throw new Refusal('The agent has changed that again. Look at its record once more.');
  return part;
}
