import type { Section } from './section.ts';

/** The chapter of each written id. Nearly every line has one, so an edit touches only those that come or go. */
export class WrittenIds {
  /** The ids that stand more than once, with a file for each time. */
  readonly repeated = new Map<string, string[]>();
  /** By an id's first two characters and then by the rest, since a map finds small numbers far faster than strings. */
  readonly #files = new Map<number, Map<number, string>>();

  /** The sections are of one file. */
  replace(file: string, removed: readonly Section[], added: readonly Section[]): void {
    const [gone, come] = [idsIn(removed), idsIn(added)];
    while (gone.length > 0 && gone.at(-1) === come.at(-1)) {
      gone.pop();
      come.pop();
    }
    let same = 0;
    while (same < gone.length && gone[same] === come[same]) same++;
    for (const id of gone.slice(same)) this.#remove(id, file);
    for (const id of come.slice(same)) this.#add(id, file);
  }

  #add(id: string, file: string): void {
    const [files, key] = [this.#filesNear(id), packed(id, 2, 6)];
    const first = files.get(key);
    if (first === undefined) files.set(key, file);
    else if (!this.repeated.get(id)?.push(file)) this.repeated.set(id, [first, file]);
  }

  #remove(id: string, file: string): void {
    const [files, key] = [this.#filesNear(id), packed(id, 2, 6)];
    const others = this.repeated.get(id);
    if (!others) return void files.delete(key);
    others.splice(others.lastIndexOf(file), 1);
    files.set(key, others[0]!);
    if (others.length === 1) this.repeated.delete(id);
  }

  #filesNear(id: string): Map<number, string> {
    const key = packed(id, 0, 2);
    let files = this.#files.get(key);
    if (!files) this.#files.set(key, (files = new Map()));
    return files;
  }
}

function packed(ascii: string, from: number, to: number): number {
  let number = 0;
  for (let at = from; at < to; at++) number = (number << 7) | ascii.charCodeAt(at);
  return number;
}

function idsIn(sections: readonly Section[]): string[] {
  const ids: string[] = [];
  for (const { writtenIds } of sections) for (const id of writtenIds) if (id !== undefined) ids.push(id);
  return ids;
}
