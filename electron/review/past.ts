import type { Overlap, Sitting, SittingDiff } from '../../shared/contract/history.ts';
import { Conflict, type Edit } from '../../shared/project/change.ts';
import { diffLines } from '../../shared/project/diff-lines.ts';
import { applyHunks, invertHunks, shiftHunks } from '../../shared/project/hunks.ts';
import { shownHunks } from '../../shared/project/shown-changes.ts';
import { shownLine } from '../../shared/project/stored-line.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { History, RecordedStep } from '../project/history.ts';
import { describeStep, hasIds, type ProjectFile, type Step } from '../project/project-file.ts';
import { withoutRepeatedIds } from '../project/repeated-ids.ts';
import { editsBetween, takeBack } from '../project/reversal.ts';
import type { Store } from '../project/store.ts';
import type { Timeline } from '../project/timeline.ts';

const MAX_LISTED_FILES = 100;
const MAX_LISTED_LINES = 5000;

type Versions = Pick<Sitting, 'first' | 'last'>;

/** The history as the writer looks through it, and the ways back. Each is a new change, which Undo takes back. */
export class Past {
  readonly #store: Store;
  readonly #timeline: Timeline;
  readonly #history: History;

  constructor(store: Store, timeline: Timeline, history: History) {
    this.#store = store;
    this.#timeline = timeline;
    this.#history = history;
  }

  sittings(count: number, before?: number): Sitting[] {
    this.#store.settle();
    return this.#history.sittings.page(count, before);
  }

  diff(versions: Versions): SittingDiff {
    const files: SittingDiff['files'] = [];
    let room = MAX_LISTED_LINES;
    for (const recorded of this.#history.stepsAt(versions.last)) {
      if (room <= 0 || files.length === MAX_LISTED_FILES) return { files, isWhole: false };
      const step = this.#netStep(recorded, versions);
      const { file, from, action, hunks } = describeStep(step);
      const fit = (lines: readonly string[]): string[] => {
        const listed = lines.slice(0, Math.max(room, 0));
        room -= lines.length;
        return listed;
      };
      const listed = shownHunks(hunks, hasIds((step.after ?? step.before)!)).flatMap(({ line, removed, added }) =>
        room < 0 ? [] : { line: line + 1, removed: fit(removed), added: fit(added) },
      );
      files.push({ id: recorded.file, file, from, action, hunks: listed });
    }
    return { files, isWhole: room >= 0 };
  }

  takeBack(versions: Versions, aroundOverlaps: boolean): Overlap[] {
    const recorded = this.#history.stepsAt(versions.last);
    // The watcher lags, and what another program has just written may be an overlap.
    this.#store.settle(recorded.flatMap(({ file }) => this.#timeline.withId(file)?.path ?? []));
    const overlaps: Overlap[] = [];
    const edits = recorded.flatMap((each) => {
      const today = this.#timeline.withId(each.file);
      try {
        const wanted = takeBack(untouchedPart(this.#netStep(each, versions), today, overlaps), today);
        if (isLost(wanted, today)) throw new Refusal(`Greenroom has no copy of ${wanted!.path} to bring back.`);
        return editsBetween(today, wanted, this.#history);
      } catch (error) {
        if (!(error instanceof Conflict)) throw error;
        overlaps.push({ file: error.file });
        return [];
      }
    });
    if (overlaps.length > 0 && !aroundOverlaps) return overlaps;
    this.#commit('Take back a change', withoutRepeatedIds(edits, this.#timeline));
    return [];
  }

  /** Makes one file, or all, as a version left them. Returns the assets that the history has no copy of. */
  restore(version: number, id?: number): string[] {
    const [timeline, history] = [this.#timeline, this.#history];
    this.#store.settle([...timeline.files.values()].flatMap(({ path, lines }) => (lines ? path : [])));
    const ids = id === undefined ? history.filesChangedSince(version) : [id];
    const pairs = ids.map((each) => ({ today: timeline.withId(each), wanted: timeline.rewind(each, version) }));
    const lost = pairs.filter(({ wanted, today }) => isLost(wanted, today));
    const edits = pairs
      .filter((pair) => !lost.includes(pair))
      .flatMap(({ today, wanted }) => editsBetween(today, wanted, history));
    if (id === undefined) this.#commit('Restore the project', edits);
    else this.#commit('Restore a file', withoutRepeatedIds(edits, timeline));
    return lost.map(({ wanted }) => wanted!.path);
  }

  /** What a run of versions did to a file, all told. */
  #netStep({ file: id, blobAfter }: RecordedStep, { first, last }: Versions): Step {
    const [before, left] = [this.#timeline.rewind(id, first - 1), this.#timeline.rewind(id, last)];
    const after = left && { ...left, blob: blobAfter ?? undefined };
    return { before, after, hunks: before?.lines && after?.lines ? diffLines(before.lines, after.lines) : [] };
  }

  #commit(label: string, edits: Edit[]): void {
    const { files } = this.#store.commit({ origin: { kind: 'writer' }, version: this.#store.version, label, edits });
    if (files.length === 0) throw new Refusal('That would change nothing that Greenroom can bring back.');
  }
}

/** An asset that another program replaced or removed, whose bytes never reached the history. */
function isLost(wanted: ProjectFile | undefined, today: ProjectFile | undefined): boolean {
  return Boolean(wanted && !wanted.lines && !wanted.blob && (!today || today.blob));
}

/** A step without the hunks that have been changed again since, which go to `overlaps`. */
function untouchedPart(step: Step, today: ProjectFile | undefined, overlaps: Overlap[]): Step {
  const { before, after } = step;
  if (!before?.lines || !after?.lines || !today?.lines) return step;
  const since = diffLines(after.lines, today.lines);
  const free = invertHunks(step.hunks).filter((hunk) => {
    const shifted = shiftHunks([hunk], since);
    if (!('overlap' in shifted)) return true;
    const later = since.find(({ line, removed }) => line + removed.length > hunk.line)!;
    // A later change may span many more lines than this one, so only its like share is shown.
    const offset = Math.max(hunk.line - later.line, 0);
    const lines = later.added.slice(offset, offset + Math.max(hunk.removed.length, 1));
    overlaps.push({
      file: today.path,
      today: (lines.length > 0 ? lines : later.added.slice(-1)).map((line) => shownLine(line, hasIds(today))),
    });
    return false;
  });
  return { before: { ...before, lines: applyHunks(after.lines, free) }, after, hunks: invertHunks(free) };
}
