import { fileKey } from '../project/paths.ts';
import { identifier } from '../story/spelling.ts';

/** Gives each thing in a source one name of its own in the story, as close to the author's as the language allows. */
export class Names {
  readonly #given = new Map<string, string>();
  readonly #taken = new Set<string>();

  /** `key` identifies the thing. Names differ by more than letter case, since some of them name files. */
  of(key: string, wish: string = key): string {
    let name = this.#given.get(key);
    if (name === undefined) {
      const base = identifier(wish);
      name = base;
      for (let copy = 2; this.#taken.has(fileKey(name)); copy++) name = `${base}_${copy}`;
      this.#taken.add(fileKey(name));
      this.#given.set(key, name);
    }
    return name;
  }
}
