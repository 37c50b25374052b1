import { fileKey, stemOf } from '../project/paths.ts';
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

/** The file and title of the chapter that a source file becomes. `number` counts from 1. */
export function chapterNamed(file: string, number: number): { path: string; title: string } {
  const words = identifier(stemOf(file)).split('_').filter(Boolean);
  return {
    path: `chapters/${String(number).padStart(2, '0')}-${words.join('-')}.story`,
    title: words.join(' ').replace(/^./u, (letter) => letter.toUpperCase()) || 'Untitled',
  };
}
