import type { ChangeState } from '../../shared/contract/review.ts';
import { diffLines } from '../../shared/project/diff-lines.ts';
import type { History } from '../project/history.ts';
import { hasIds, sameLines, type ProjectFile } from '../project/project-file.ts';
import { idsIn } from '../project/repeated-ids.ts';
import type { Timeline } from '../project/timeline.ts';
import type { FileRecord, Part } from './part.ts';
import { Weave, type Slot } from './weave.ts';

interface Touch {
  before?: string;
  after?: string;
  /** Someone else changed the line between two of the command's edits. */
  shared: boolean;
}

/** A reworded line, or a run of lines that were all added or all removed. */
interface Run {
  slots: Slot[];
  line: number;
}

/** Follows the lines that a command changed in one file, up to today. It reads each step of the history once. */
export class LineRecord {
  readonly #file: ProjectFile;
  readonly #weave: Weave;
  readonly #touches = new Map<Slot, Touch>();
  #runs: Run[] = [];
  #version: number;

  constructor(file: ProjectFile, version: number) {
    this.#file = file;
    this.#version = version;
    this.#weave = new Weave(file.lines!, hasIds(file));
  }

  catchUp(own: ReadonlySet<number>, timeline: Timeline, history: History): void {
    const [{ id }, weave] = [this.#file, this.#weave];
    for (const { version, pathBefore, pathAfter, hunks } of history.stepsOfFileSince(id, this.#version).reverse()) {
      this.#version = version;
      if (pathAfter === null) continue;
      const made = pathBefore === null ? diffLines(weave.lines, timeline.rewind(id, version)!.lines!) : hunks;
      const changed = weave.apply(made, version);
      if (!own.has(version)) continue;
      for (const slot of changed) this.#touch(slot);
      this.#runs = this.#findRuns();
    }
  }

  read(today: ProjectFile | undefined): FileRecord {
    const { slots } = this.#weave;
    let line = 1;
    const places = new Map(
      slots.map((slot, index) => [slot, { index, line: slot.text === undefined ? line : line++ }]),
    );
    const spans = new Map<Part, Slot[]>();
    for (const run of this.#runs) {
      const span = slots.slice(places.get(run.slots[0]!)!.index, places.get(run.slots.at(-1)!)!.index + 1);
      const place: Part['place'] = (offset) =>
        today && { file: today.path, line: Math.min(places.get(run.slots[offset] ?? span[0]!)!.line, line - 1) };
      spans.set({ ...this.#describe(run, span, today), place }, span);
    }
    return {
      parts: [...spans.keys()],
      edits: (chosen, way) => {
        const wanted = new Map<Slot, string | undefined>();
        for (const [part, span] of spans) {
          for (const slot of chosen.has(part) ? span : []) {
            const last = slot.past.at(-1);
            if (way === 'revert') wanted.set(slot, this.#touches.get(slot)?.before);
            else if (last?.until === part.touchedAt) wanted.set(slot, last.text);
          }
        }
        return wanted.size > 0 ? [{ kind: 'patch', file: today!.path, hunks: this.#weave.hunksFor(wanted) }] : [];
      },
    };
  }

  #describe({ slots, line }: Run, span: Slot[], file: ProjectFile | undefined): Omit<Part, 'place'> {
    const touches = slots.map((slot) => this.#touches.get(slot)!);
    const before = touches.flatMap((touch) => touch.before ?? []);
    const after = touches.flatMap((touch) => touch.after ?? []);
    const show = (lines: string[]): string[] => lines.map((text) => this.#weave.shown(text)!);
    const [removed, added, today] = [show(before), show(after), show(span.flatMap(({ text }) => text ?? []))];
    // Words decide, since a line may come back under a new id, unless the id is all that changed.
    const isBack = !sameLines(removed, added) || this.#weave.isSameLine(span[0]!.text, before[0]);
    let state: ChangeState = 'overlap';
    if (!file) state = 'gone';
    else if (sameLines(today, removed) && isBack) state = 'reverted';
    else if (sameLines(today, added) && !touches.some(({ shared }) => shared)) state = 'applied';
    const key = `${this.#file.id}:${slots[0]!.serial}`;
    const path = (file ?? this.#file).path;
    return {
      change: { key, file: path, action: 'edit', state, line, removed, added, ...(state === 'overlap' && { today }) },
      touchedAt: span.reduce((latest, { past }) => Math.max(latest, past.at(-1)?.until ?? 0), 0),
      ids: { taken: idsIn(before), brought: idsIn(after) },
    };
  }

  #touch(slot: Slot): void {
    const found = slot.past.at(-1)!.text;
    const weave = this.#weave;
    const earlier = this.#touches.get(slot);
    const touch =
      earlier && !weave.isSameLine(earlier.before, found) ? earlier : { before: found, after: found, shared: false };
    const shared = touch.shared || !weave.isSameLine(touch.after, found);
    if (weave.isSameLine(touch.before, slot.text)) this.#touches.delete(slot);
    else this.#touches.set(slot, { before: touch.before, after: slot.text, shared });
  }

  #findRuns(): Run[] {
    const runs: Run[] = [];
    let line = 1;
    let open: string | undefined;
    for (const slot of this.#weave.slots) {
      const touch = this.#touches.get(slot);
      if (touch) {
        const kind = touch.before === undefined ? 'added' : touch.after === undefined ? 'removed' : undefined;
        if (kind && kind === open) runs.at(-1)!.slots.push(slot);
        else runs.push({ slots: [slot], line });
        open = kind;
      } else if (slot.text !== undefined) open = undefined;
      if (slot.text !== undefined) line++;
    }
    return runs;
  }
}
