import { Refusal } from '../refusal.ts';
import { readEntries, type Entry, type PoMistake } from './po.ts';

/** A file's text, or its lines without their ends. */
export type PoText = string | readonly string[];

export function linesOfPo(text: PoText): readonly string[] {
  return typeof text === 'string' ? text.split(/\r\n?|\n/) : text;
}

/** One language's file as it was read. */
export class Catalogue {
  readonly file: string;
  /** Shown lines. */
  readonly lines: readonly string[];
  /** Without the header. */
  readonly entries: readonly Entry[];
  readonly byId = new Map<string, Entry>();
  readonly header: Entry | undefined;
  readonly mistake: PoMistake | undefined;
  #places?: Map<Entry, number>;

  constructor(file: string, text: PoText) {
    this.file = file;
    const lines = linesOfPo(text);
    this.lines = lines[0]?.startsWith('\uFEFF') ? lines.with(0, lines[0].slice(1)) : lines;
    const { entries, mistake } = readEntries(this.lines);
    this.header = entries.find((entry) => !entry.id && !entry.original);
    this.entries = entries.filter((entry) => entry !== this.header);
    this.mistake = mistake ?? this.#index();
    if (this.mistake) this.byId.clear();
  }

  /** Refuses a malformed file, which must be neither played nor written over. */
  sound(): this {
    if (!this.mistake) return this;
    throw new Refusal(`${this.file}:${this.mistake.line}: ${this.mistake.message} Mend the file in a text editor.`);
  }

  /** Where an entry stands in `entries`. */
  placeOf(entry: Entry): number {
    return (this.#places ??= new Map(this.entries.map((each, at) => [each, at]))).get(entry)!;
  }

  #index(): PoMistake | undefined {
    for (const entry of this.entries) {
      const { id } = entry;
      const first = this.byId.get(id);
      if (id && (!first || first.isObsolete)) this.byId.set(id, entry);
      else if (first && !entry.isObsolete) {
        return { line: entry.keyword + 1, message: `"${id}" has an entry above already. Keep one of the two.` };
      }
    }
    return undefined;
  }
}
