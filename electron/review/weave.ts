import { diffLines } from '../../shared/project/diff-lines.ts';
import { applyHunks, type Hunk } from '../../shared/project/hunks.ts';
import { readLine, writeLine } from '../../shared/project/stored-line.ts';

/** How many earlier texts of the same length a new text is compared with. */
const LOOK_BACK = 4;

type Seating = [Slot, string | undefined][];

/** The place of one line. It outlasts the line, so that a line that was removed has somewhere to come back to. */
export interface Slot {
  serial: number;
  /** The stored line, while there is one. */
  text?: string;
  /** All that it held before, oldest first, each with the version that replaced it. */
  past: { text?: string; until: number }[];
}

/** A file's lines followed through its history, so that no line has to be found again by its wording. */
export class Weave {
  slots: Slot[];
  readonly #hasIds: boolean;
  readonly #versionsByGrowth = new Map([[0, [0]]]);
  #growth = 0;
  #serials = 0;

  constructor(lines: readonly string[], hasIds: boolean) {
    this.#hasIds = hasIds;
    this.slots = lines.map((text) => this.#slot(text));
  }

  get lines(): string[] {
    return this.slots.map(({ text }) => text).filter((text) => text !== undefined);
  }

  shown(text: string | undefined): string | undefined {
    return text && readLine(text, this.#hasIds).shown;
  }

  /** Returns the slots whose line is another now. */
  apply(hunks: readonly Hunk[], version: number): Slot[] {
    for (const { removed, added } of hunks) this.#growth += added.join('').length - removed.join('').length;
    const changed: Slot[] = [];
    for (const [slot, text] of this.#returnTo(hunks) ?? this.#follow(hunks)) {
      if (!this.isSameLine(text, slot.text)) {
        slot.past.push({ text: slot.text, until: version });
        changed.push(slot);
      }
      slot.text = text;
    }
    this.#versionsByGrowth.set(
      this.#growth,
      [version, ...(this.#versionsByGrowth.get(this.#growth) ?? [])].slice(0, LOOK_BACK),
    );
    return changed;
  }

  /** The same words and id. A line end or a BOM comes and goes with the line's place. */
  isSameLine(text: string | undefined, other: string | undefined): boolean {
    if (text === other || text === undefined || other === undefined) return text === other;
    const [a, b] = [readLine(text, this.#hasIds), readLine(other, this.#hasIds)];
    return a.shown === b.shown && a.id === b.id;
  }

  /** The hunks that give some slots other lines. The BOM stays first, and only the last line goes without an end. */
  hunksFor(wanted: ReadonlyMap<Slot, string | undefined>): Hunk[] {
    const textOf = (slot: Slot): string | undefined => (wanted.has(slot) ? wanted.get(slot) : slot.text);
    const filled = this.slots.filter((slot) => textOf(slot) !== undefined);
    const usual = readLine(this.lines[0]!, false);
    const usualEnd = usual.end || readLine(textOf(filled[0] ?? this.slots[0]!) ?? '', false).end || '\n';
    const hunks: { line: number; removed: string[]; added: string[] }[] = [];
    let line = 0;
    for (const slot of this.slots) {
      let text = textOf(slot);
      if (text !== undefined) {
        const parts = readLine(text, false);
        const end = slot === filled.at(-1) ? '' : parts.end || usualEnd;
        const bom = slot === filled[0] && usual.bom;
        if (end !== parts.end || bom !== parts.bom) text = writeLine({ ...parts, bom, end });
      }
      if (text !== slot.text) {
        const last = hunks.at(-1);
        if (!last || last.line + last.removed.length < line) hunks.push({ line, removed: [], added: [] });
        if (slot.text !== undefined) hunks.at(-1)!.removed.push(slot.text);
        if (text !== undefined) hunks.at(-1)!.added.push(text);
      }
      if (slot.text !== undefined) line++;
    }
    if (filled.length === 0) hunks[0]!.added.push('');
    return hunks;
  }

  /** A text that was there before, as after Undo, takes the same slots again, however its repeated lines were matched. */
  #returnTo(hunks: readonly Hunk[]): Seating | undefined {
    for (const version of this.#versionsByGrowth.get(this.#growth) ?? []) {
      const lines = applyHunks(this.lines, hunks);
      const seating: Seating = [];
      let next = 0;
      const fits = this.slots.every((slot) => {
        const held = (slot.past.find(({ until }) => until > version) ?? slot).text;
        const text = held === undefined ? undefined : lines[next++];
        seating.push([slot, text]);
        return this.isSameLine(text, held);
      });
      if (fits && next === lines.length) return seating;
    }
    return undefined;
  }

  #follow(hunks: readonly Hunk[]): Seating {
    const [old, slots, seating] = [this.slots, [] as Slot[], [] as Seating];
    let [index, line] = [0, 0];
    for (const { line: start, removed, added } of hunks) {
      for (; line < start; index++) {
        slots.push(old[index]!);
        if (old[index]!.text !== undefined) line++;
      }
      const first = index;
      for (; index < old.length && (old[index]!.text === undefined || line < start + removed.length); index++) {
        if (old[index]!.text !== undefined) line++;
      }
      for (const seat of this.#seat(old.slice(first, index), added)) {
        seating.push(seat);
        slots.push(seat[0]);
      }
    }
    this.slots = slots.concat(old.slice(index));
    return seating;
  }

  /** A line goes to the slot that has known its id or its wording, else to one just vacated, else to a new one. */
  #seat(slots: Slot[], added: readonly string[]): Seating {
    const namesOf = (text: string): string[] => {
      const { id, shown } = readLine(text, this.#hasIds);
      return id ? [`^${id}`, ` ${shown}`] : [` ${shown}`];
    };
    const known = slots.map(({ text, past }) =>
      [text, ...past.map((held) => held.text).reverse()].flatMap((held) => (held === undefined ? [] : namesOf(held))),
    );
    const allKnown = new Set(known.flat());
    const wanted = added.map((text) => namesOf(text).find((name) => allKnown.has(name)) ?? 'new');
    const allWanted = new Set(wanted);
    const offered = known.map((names) => names.find((name) => allWanted.has(name)) ?? 'free');

    const seated: Seating = [];
    let [nextSlot, nextLine] = [0, 0];
    const end = { line: slots.length, removed: [], added: [] };
    for (const gap of [...diffLines(offered, wanted), end]) {
      while (nextSlot < gap.line) seated.push([slots[nextSlot++]!, added[nextLine++]]);
      const lastLine = nextLine + gap.added.length;
      const free = slots.slice(nextSlot, (nextSlot += gap.removed.length));
      // New lines follow the line above them, ahead of any that were removed from there earlier.
      const split = free.findLastIndex(({ text }) => text !== undefined) + 1;
      for (const slot of free.slice(0, split)) {
        seated.push([slot, slot.text !== undefined && nextLine < lastLine ? added[nextLine++] : undefined]);
      }
      while (nextLine < lastLine) seated.push([this.#slot(), added[nextLine++]]);
      for (const slot of free.slice(split)) seated.push([slot, undefined]);
    }
    return seated;
  }

  #slot(text?: string): Slot {
    return { serial: this.#serials++, text, past: [] };
  }
}
