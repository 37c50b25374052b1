import { chmodSync, renameSync, statSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Edit } from '../../shared/project/change.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Blobs } from '../storage/blobs.ts';
import type { Folder } from './folder.ts';
import { takesAssetAway, textOf, type ProjectFile, type Step } from './project-file.ts';

/** It lies in the project's folder, since a file can be moved only within one disk. */
export const STOCK_FOLDER = '.greenroom-saving';

/** Files written out ahead of their commit, in the background, so that it has only to move them into place. */
export class Stock {
  readonly #project: Folder;
  readonly #blobs: Blobs;
  readonly #folder: string;
  /** By their lines, or by the hash of their bytes. */
  readonly #written = new Map<unknown, string>();
  #lastTurn: Promise<unknown>;
  #isClosed = false;

  constructor(project: Folder, blobs: Blobs) {
    [this.#project, this.#blobs, this.#folder] = [project, blobs, join(project.root, STOCK_FOLDER)];
    this.#lastTurn = this.#clear();
  }

  /** It holds the files of one change at a time. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.#lastTurn.then(work).finally(() => this.#clear());
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  async receive(edits: readonly Edit[]): Promise<void> {
    for (const edit of edits) if (edit.kind === 'put-asset') await this.#blobs.keepAhead(edit.bytes);
    this.#requireOpen();
  }

  async fill(steps: readonly Step[]): Promise<void> {
    try {
      await mkdir(this.#folder);
      for (const [index, step] of steps.entries()) {
        if (takesAssetAway(step)) {
          step.leaving = await readFile(this.#project.locate(step.before!.path));
          await this.#blobs.keepAhead(step.leaving);
        }
        const { lines, blob } = step.after ?? {};
        const [path, content] = [join(this.#folder, String(index)), lines ? textOf(lines) : step.bytes];
        if (content === undefined) continue;
        await writeFile(path, content, { flush: true });
        this.#written.set(lines ?? blob, path);
      }
    } catch {
      // The commit writes the rest itself, and says why if it cannot.
    }
    this.#requireOpen();
  }

  /** False if it has no copy to give, or cannot move it there. */
  moveTo(target: string, { lines, blob }: ProjectFile): boolean {
    const path = this.#written.get(lines ?? blob);
    if (!path) return false;
    this.#written.delete(lines ?? blob);
    try {
      const replaced = statSync(target, { throwIfNoEntry: false });
      if (replaced) chmodSync(path, replaced.mode);
      renameSync(path, target);
      return true;
    } catch {
      return false;
    }
  }

  close(): void {
    this.#isClosed = true;
  }

  #requireOpen(): void {
    if (this.#isClosed) throw new Refusal('The project was closed.');
  }

  async #clear(): Promise<void> {
    this.#written.clear();
    // What cannot be removed now goes when the project is next opened.
    await rm(this.#folder, { recursive: true, force: true }).catch(() => {});
  }
}
