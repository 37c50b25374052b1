import { fileKey } from '../project/paths.ts';

// Words that would read as part of a statement or an expression.
const RESERVED = new Set(
  'and or not true false if else once at with stop fade persistent color sprites con prn aux nul'.split(' '),
);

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

function identifier(wish: string): string {
  const words = wish.normalize('NFC').match(/\p{ID_Continue}+/gu) ?? ['unnamed'];
  const name = Array.from(words.join('_')).slice(0, 60).join('');
  if (RESERVED.has(name)) return `${name}_`;
  return /^[\p{ID_Start}_]/u.test(name) ? name : `_${name}`;
}
