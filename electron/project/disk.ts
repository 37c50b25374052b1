import { accessSync, constants, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { splitLines } from '../../shared/project/hunks.ts';
import { isAssetKind, kindOf } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Folder } from './folder.ts';
import type { History } from './history.ts';
import type { Journal, Seen } from './journal.ts';
import { sameContent, type Sighting } from './outside-edits.ts';
import { hashOf, pathsOf, type ProjectFile, type Step } from './project-file.ts';
import { whyNot } from './why-not.ts';

type Files = ReadonlyMap<string, ProjectFile>;

/** Knows what the folder held when last looked at, and brings it up to date with the project's files. */
export class Disk {
  /** Files that stand outside the project, and are never written, until they can be read. */
  readonly unreadable = new Map<string, string>();
  readonly #folder: Folder;
  readonly #files: Files;
  readonly #journal: Journal;
  readonly #history: History;
  readonly #seen: Map<string, Seen>;
  readonly #unsettled: Set<string>;

  constructor(folder: Folder, files: Files, journal: Journal, history: History) {
    const { seen, unwritten } = journal.recall(files);
    [this.#folder, this.#files, this.#journal, this.#history] = [folder, files, journal, history];
    [this.#seen, this.#unsettled] = [seen, new Set(unwritten)];
    for (const path of unwritten) this.#removeLeftovers(path);
  }

  /**
   * The paths that differ from when they were last seen. Text files and folders are judged by their stamps. Those in
   * `suspects`, and all that are about to be written, are read, since a stamp can miss a quick change.
   */
  look(suspects: Iterable<string>): Sighting[] {
    this.#folder.checkIsThere();
    const doubted = new Set([...suspects, ...this.#unsettled]);
    for (const path of doubted) this.#folder.forgetListing(posix.dirname(path).replace(/^\.$/, ''));

    const present = new Set(this.#folder.list());
    const sightings: Sighting[] = [];
    const compare = (path: string, seen: Seen | undefined, found: Seen | undefined): void => {
      if (found !== seen) sightings.push({ path, seen, found, held: this.#files.get(path) });
    };
    for (const path of present) {
      const seen = this.#seen.get(path);
      if (!seen || seen.lines || doubted.has(path)) compare(path, seen, this.#find(path, seen, doubted.has(path)));
    }
    for (const [path, seen] of this.#seen) if (!present.has(path)) compare(path, seen, undefined);
    for (const path of this.unreadable.keys()) if (!present.has(path)) this.unreadable.delete(path);
    return sightings;
  }

  /** Call once the project has taken these in. */
  accept(sightings: readonly Sighting[]): void {
    for (const { path, found } of sightings) {
      if (found) this.#seen.set(path, found);
      else this.#seen.delete(path);
      this.#unsettled.add(path);
    }
  }

  /** Refuses, before anything is recorded, steps that plainly cannot be written. */
  check(steps: readonly Step[]): void {
    for (const path of steps.flatMap(pathsOf)) this.#locateForWriting(path);
  }

  /** Call inside the transaction that records the steps. */
  journal(steps: readonly Step[]): void {
    const newest = new Map<string, ProjectFile | undefined>();
    for (const { before } of steps) if (before) newest.set(before.path, undefined);
    for (const { after } of steps) if (after) newest.set(after.path, after);
    for (const [path, file] of newest) this.#journal.open(path, this.#seen.get(path), file);
  }

  expect(steps: readonly Step[]): void {
    for (const path of steps.flatMap(pathsOf)) this.#unsettled.add(path);
  }

  /** Writes all that is due, and throws the first failure after trying the rest. Call straight after `look`. */
  write(): void {
    const failures: unknown[] = [];
    // Removals go first, since on some systems a name in another letter case is the same file.
    const paths = [...this.#unsettled].sort((a, b) => Number(this.#files.has(a)) - Number(this.#files.has(b)));
    const written = paths.flatMap((path) => {
      const file = this.#files.get(path);
      try {
        this.#writeFile(path, file);
      } catch (error) {
        failures.push(whyNot(`save ${path}`, error));
        return [];
      }
      return { path, asset: file && !file.lines ? { id: file.id, stamp: this.#seen.get(path)?.stamp } : undefined };
    });
    if (written.length > 0) this.#journal.close(written);
    for (const { path } of written) this.#unsettled.delete(path);
    if (failures.length > 0) throw failures[0];
  }

  #find(path: string, seen: Seen | undefined, doubted: boolean): Seen | undefined {
    const stamp = this.#folder.stamp(path);
    const isAsset = isAssetKind(kindOf(path));
    if (!stamp) return undefined;
    if (stamp === seen?.stamp && (isAsset || !doubted)) return seen;
    try {
      const found = isAsset ? this.#findAsset(path) : this.#findText(path, seen);
      this.unreadable.delete(path);
      if (!seen?.lines || found.lines !== seen.lines) return { ...found, stamp };
      return Object.assign(seen, { stamp });
    } catch (error) {
      this.unreadable.set(path, whyNot(`read ${path}`, error).message);
      return undefined;
    }
  }

  #findText(path: string, seen: Seen | undefined): Seen {
    const text = this.#folder.readText(path);
    return { lines: seen?.lines?.join('') === text ? seen.lines : splitLines(text) };
  }

  /** An asset is read only to tell whether it is the one that the history holds. */
  #findAsset(path: string): Seen {
    const blob = this.#files.get(path)?.blob;
    this.#folder.locate(path);
    return blob && hashOf(this.#folder.readBytes(path)) === blob ? { blob } : {};
  }

  #writeFile(path: string, file: ProjectFile | undefined): void {
    const content = file?.lines ?? file?.blob;
    if (sameContent(this.#seen.get(path), file) || (file && !content)) return;
    const target = this.#locateForWriting(path);
    if (!content) {
      rmSync(target, { force: true });
      this.#seen.delete(path);
      return;
    }
    mkdirSync(dirname(target), { recursive: true });
    writeFileAtomic.sync(target, typeof content === 'string' ? this.#history.blob(content) : content.join(''));
    this.#seen.set(path, { stamp: this.#folder.stamp(path), lines: file?.lines, blob: file?.blob });
  }

  #locateForWriting(path: string): string {
    this.#folder.checkIsThere();
    if (this.unreadable.has(path)) throw new Refusal(this.unreadable.get(path));
    const target = this.#folder.locate(path);
    let parent = dirname(target);
    while (!existsSync(parent)) parent = dirname(parent);
    try {
      // An atomic write would replace even a file that the writer has made read-only.
      for (const place of [parent, target].filter(existsSync)) accessSync(place, constants.W_OK);
    } catch (error) {
      throw whyNot(`save ${path}`, error);
    }
    return target;
  }

  /** A write that a crash cut short leaves its temporary file, named after the target with a long number. */
  #removeLeftovers(path: string): void {
    try {
      const target = this.#folder.locate(path);
      for (const name of readdirSync(dirname(target))) {
        if (name.replace(/\.\d{5,10}$/, '/') === `${basename(target)}/`) rmSync(join(dirname(target), name));
      }
    } catch {
      // The folder is missing or closed to us. Writing the path will say so.
    }
  }
}
