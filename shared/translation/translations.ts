import { applyHunks, type Hunk } from '../project/hunks.ts';
import { compareFiles } from '../project/paths.ts';
import { Refusal } from '../refusal.ts';
import type { ChapterUpdate } from '../story/story.ts';
import { Catalogue, linesOfPo, type PoText } from './catalogue.ts';
import { languageOfFile, languageTag, tagOf } from './language.ts';

/** A story's PO files. Each is read when it is first asked for. */
export class Translations {
  /** The language that the story is written in. */
  original = 'en';
  /** A file that has been edited stays in lines, so that the next edit need not cut it up again. */
  readonly #texts = new Map<string, PoText>();
  readonly #read = new Map<string, Catalogue>();

  update(language: string | undefined, updates: readonly ChapterUpdate[]): void {
    if (language) this.original = tagOf(language) ?? language;
    for (const update of updates) {
      const { file } = update;
      if ('removed' in update) this.#texts.delete(file);
      else if ('text' in update) this.#texts.set(file, update.text);
      else this.#texts.set(file, applyHunks(linesOfPo(this.#texts.get(file) ?? ''), update.hunks.map(withoutEnds)));
      this.#read.delete(file);
    }
  }

  files(): string[] {
    return [...this.#texts.keys()].sort(compareFiles);
  }

  /** Without the story's own. */
  languages(): string[] {
    const all = new Set(this.files().flatMap((file) => languageOfFile(file) ?? []));
    return [...all].filter((language) => language !== this.original);
  }

  fileOf(language: string): string | undefined {
    const tag = languageTag(language);
    return this.files().find((file) => languageOfFile(file) === tag);
  }

  read(file: string): Catalogue {
    if (!this.#read.has(file)) this.#read.set(file, new Catalogue(file, this.#texts.get(file) ?? ''));
    return this.#read.get(file)!;
  }

  /** Refuses a language that has no file. */
  of(language: string): Catalogue {
    const file = this.fileOf(language);
    if (file) return this.read(file);
    const all = [this.original, ...this.languages()].join(', ');
    throw new Refusal(`This story has no translation into ${languageTag(language)}. Its languages are: ${all}.`);
  }
}

function withoutEnds(hunk: Hunk): Hunk {
  return { ...hunk, added: hunk.added.map((line) => line.replace(/\r?\n$|\r$/, '')) };
}
