import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { Source } from '../../shared/import/imported.ts';
import { conflictLine } from '../../shared/project/conflict-marker.ts';
import { splitLines } from '../../shared/project/hunks.ts';
import { Refusal } from '../../shared/refusal.ts';
import { filesIn, type Listing } from './files-in.ts';

const MAX_SCRIPT_MEGABYTES = 50;

/** Another program's game on disk: a folder, or one script in the folder that holds it. It is only ever read. */
export class GameSource implements Source {
  readonly root: string;
  readonly entry: string | undefined;
  readonly #reading: (file: string) => void;
  #listing: Listing | undefined;

  constructor(given: string, reading: (file: string) => void) {
    if (!existsSync(given)) throw new Refusal(`There is nothing at ${given}. Give a game's folder, or its script.`);
    const path = realpathSync.native(given);
    const renpy = join(path, 'game');
    this.#reading = reading;
    this.entry = statSync(path).isFile() ? basename(path) : undefined;
    if (this.entry) this.root = dirname(path);
    else this.root = lstatSync(renpy, { throwIfNoEntry: false })?.isDirectory() ? renpy : path;
  }

  /** Listed on demand, since one script may lie in a folder as large as a home. */
  get files(): string[] {
    return (this.#listing ??= filesIn(this.root)).files;
  }

  get links(): string[] {
    return this.#listing?.links ?? [];
  }

  get title(): string {
    const { root, entry } = this;
    const isNamed = entry && !/^(?:script|main|story)\./i.test(entry);
    const name = isNamed ? entry.replace(/\.\w+$/, '') : basename(basename(root) === 'game' ? dirname(root) : root);
    return name
      .replace(/[-_]+|(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
      .replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
  }

  holds(path: string): boolean {
    return (path + sep).startsWith(join(this.root, sep));
  }

  readonly read = (file: string): string => {
    const path = join(this.root, file);
    if (!existsSync(path) || !statSync(path).isFile()) throw new Refusal(`The game names ${file}, which is not there.`);
    if (!this.holds(realpathSync.native(path))) {
      throw new Refusal(`The game names ${file}, which is outside ${this.root}. Move it in, and import again.`);
    }
    if (statSync(path).size > MAX_SCRIPT_MEGABYTES * 1e6) {
      throw new Refusal(`${path} is over ${MAX_SCRIPT_MEGABYTES} MB. Split it into smaller scripts.`);
    }
    this.#reading(file);
    const text = decoded(path, readFileSync(path));
    const line = conflictLine(splitLines(text));
    if (line === undefined) return text;
    throw new Refusal(`${file}:${line} is a git conflict marker. Keep the version you want, and import again.`);
  };
}

function decoded(path: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(`${path} is not UTF-8 text. Save it as UTF-8, and import again.`);
  }
}
