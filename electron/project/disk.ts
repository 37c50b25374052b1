import { accessSync, constants, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { isAssetKind, kindOf } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import { hashOf, type Blobs } from '../storage/blobs.ts';
import { patiently, syncFolder } from '../storage/files.ts';
import { MAX_TEXT_BYTES, type Folder } from './folder.ts';
import type { Journal, Seen } from './journal.ts';
import { sameContent, type Sighting } from './outside-edits.ts';
import { linesOf, pathsOf, textOf, type ProjectFile, type Step } from './project-file.ts';
import { Stock } from './stock.ts';
import { whyNot } from './why-not.ts';

type Files = ReadonlyMap<string, ProjectFile>;

/** Knows what the folder held when last looked at, and brings it up to date with the project's files. */
export class Disk {
  /** Files that stand outside the project, and are never written, until they can be read. */
  readonly unreadable = new Map<string, string>();
  readonly stock: Stock;
  readonly #folder: Folder;
  readonly #files: Files;
  readonly #journal: Journal;
  readonly #blobs: Blobs;
  readonly #seen: Map<string, Seen>;
  readonly #unsettled: Set<string>;

  constructor(folder: Folder, files: Files, journal: Journal, blobs: Blobs) {
    const { seen, unwritten } = journal.recall(files);
    [this.#folder, this.#files, this.#journal, this.#blobs] = [folder, files, journal, blobs];
    this.stock = new Stock(folder, blobs);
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
    const newest = new Map<string, Step | undefined>();
    for (const { before } of steps) if (before) newest.set(before.path, undefined);
    for (const step of steps) if (step.after) newest.set(step.after.path, step);
    for (const [path, step] of newest) this.#journal.open(path, this.#seen.get(path), step);
  }

  expect(steps: readonly Step[]): void {
    for (const path of steps.flatMap(pathsOf)) this.#unsettled.add(path);
  }

  /** Writes all that is due, and throws the first failure after trying the rest. Call straight after `look`. */
  write(): void {
    const failures: unknown[] = [];
    const folders = new Set<string>();
    // Removals go first, since on some systems a name in another letter case is the same file.
    const paths = [...this.#unsettled].sort((a, b) => Number(this.#files.has(a)) - Number(this.#files.has(b)));
    const written = paths.flatMap((path) => {
      const file = this.#files.get(path);
      try {
        if (this.#writeFile(path, file)) folders.add(dirname(join(this.#folder.root, path)));
      } catch (error) {
        failures.push(whyNot(`save ${path}`, error));
        return [];
      }
      return { path, asset: file && !file.lines ? { id: file.id, stamp: this.#seen.get(path)?.stamp } : undefined };
    });
    folders.forEach(syncFolder);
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
      return Object.assign(seen, found, { stamp });
    } catch (error) {
      this.unreadable.set(path, whyNot(`read ${path}`, error).message);
      return undefined;
    }
  }

  #findText(path: string, seen: Seen | undefined): Seen {
    const bytes = this.#folder.readBytes(path, MAX_TEXT_BYTES);
    if (seen?.bytes?.equals(bytes)) return seen;
    const text = this.#folder.readText(path, bytes);
    if (!seen?.lines || textOf(seen.lines) !== text) return { lines: linesOf(text) };
    return { lines: seen.lines, bytes: seen.stamp ? bytes : undefined };
  }

  /** An asset is read only to tell whether it is the one that the history holds. */
  #findAsset(path: string): Seen {
    const blob = this.#files.get(path)?.blob;
    this.#folder.locate(path);
    return blob && hashOf(this.#folder.readBytes(path)) === blob ? { blob } : {};
  }

  /** False if there was nothing to do. */
  #writeFile(path: string, file: ProjectFile | undefined): boolean {
    if (sameContent(this.#seen.get(path), file) || (file && !file.lines && !file.blob)) return false;
    const target = this.#locateForWriting(path);
    if (!file) {
      patiently(() => rmSync(target, { force: true }));
      this.#seen.delete(path);
      return true;
    }
    const { lines, blob } = file;
    let bytes: Buffer | undefined;
    mkdirSync(dirname(target), { recursive: true });
    if (!this.stock.moveTo(target, file)) {
      bytes = lines ? Buffer.from(textOf(lines)) : this.#blobs.read(blob!);
      patiently(() => writeFileAtomic.sync(target, bytes!));
    }
    this.#seen.set(path, { stamp: this.#folder.stamp(path), lines, blob, bytes: lines && bytes });
    return true;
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
