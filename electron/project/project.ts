import { readFile } from 'node:fs/promises';
import type { Text } from '@codemirror/state';
import { Conflict } from '../../shared/project/change.ts';
import { parseManifest, type Manifest } from '../../shared/project/manifest.ts';
import { assetOf, compareFiles, isAssetKind, kindOf, type Asset, type TextKind } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Parser } from '../../shared/story/parser.ts';
import { Checkers } from '../checkers/checkers.ts';
import { loadParser } from '../language/load-parser.ts';
import { joined } from '../language/problems.ts';
import { startStory, type Checked, type StoryClient } from '../language/story-client.ts';
import { Past } from '../review/past.ts';
import { Review } from '../review/review.ts';
import type { Database } from '../storage/database.ts';
import { conflictIn, twins } from './file-problems.ts';
import { Folder } from './folder.ts';
import { lockProject } from './lock.ts';
import { describeStep, shownText, textOf, type Commit, type FileChange } from './project-file.ts';
import { rememberProject } from './recent.ts';
import { reversal } from './reversal.ts';
import { Store } from './store.ts';
import { textUpdates } from './story-update.ts';
import { UndoStack, type Move } from './undo-stack.ts';
import { watch } from './watch.ts';

export type { Commit, FileChange };

/** An open project: its store, with the story worker and the folder's watcher kept in step. */
export class Project extends Store {
  readonly id: number;
  readonly root: string;
  readonly parser: Parser;
  /** Its answers cover every commit made before the question. */
  readonly story: StoryClient;
  readonly checkers: Checkers;
  readonly review = new Review(this, this.timeline, this.history);
  readonly past = new Past(this, this.timeline, this.history);
  /** The last one that could be read, so that half an edit in another program does not close the project. */
  manifest: Manifest;
  /** What happened while the project was being opened, before anyone could listen. */
  readonly openingNotices: string[] = [];
  readonly #undoStack: UndoStack;
  readonly #unlock: () => void;
  #stopWatching?: () => Promise<void>;
  #closing?: Promise<void>;
  #paths?: string[];
  #assets?: Asset[];

  static async open(dir: string, db: Database): Promise<Project> {
    const folder = new Folder(dir);
    const manifest = parseManifest(folder.readText(folder.manifestFile()));
    const project = new Project(folder, manifest, db, await loadParser());
    const keepNotice = (notice: string): number => project.openingNotices.push(notice);
    project.on('notice', keepNotice);
    await project.#start();
    project.off('notice', keepNotice);
    return project;
  }

  private constructor(folder: Folder, manifest: Manifest, db: Database, parser: Parser) {
    const id = rememberProject(db, folder.root, manifest.title);
    const unlock = lockProject(db, id, folder.root);
    super(id, folder, db, parser);
    [this.id, this.root, this.parser, this.manifest] = [id, folder.root, parser, manifest];
    this.#unlock = unlock;
    this.#undoStack = new UndoStack(db, id);
    this.story = startStory();
    this.checkers = new Checkers(folder.root, parser).on('notice', (text) => this.emit('notice', text));
  }

  /** The story's problems, and what outside checkers have found so far. */
  async problems(which?: 'all' | 'caused'): Promise<Checked> {
    // Theirs are taken first, so that the findings of a later change cannot slip in.
    const outside = this.checkers.findings(which);
    const { version, problems } = await this.story.problems();
    return { version, problems: joined(problems, outside) };
  }

  /** Text files, in order. */
  files(kind?: TextKind): string[] {
    return this.#sortedPaths().filter(
      (path) => this.timeline.files.get(path)!.lines && (!kind || kindOf(path) === kind),
    );
  }

  assets(): Asset[] {
    return (this.#assets ??= this.#sortedPaths().flatMap((path) => assetOf(path) ?? []));
  }

  /** Shown text, now or as it was. Throws Conflict for a version that this project never handed out. */
  text(file: string, version = this.version): Text | undefined {
    if (version !== this.version) this.settle();
    return shownText(this.timeline.at(file, version));
  }

  /** Where a new file lands, given the letter case of the folders that are there. */
  spell(file: string): string {
    return this.folder.spell(file);
  }

  async pathOfAsset(file: string): Promise<string> {
    if (!this.timeline.files.has(file) || !isAssetKind(kindOf(file)))
      throw new Refusal(`There is no asset ${file} in this project.`);
    return this.folder.locate(file);
  }

  async readAsset(file: string): Promise<Buffer> {
    return readFile(await this.pathOfAsset(file));
  }

  changesAt(version: number): FileChange[] {
    this.settle();
    return this.timeline.stepsAt(version).map(describeStep);
  }

  /** Takes back the newest change of the writer or an agent. What other programs did is never undone. */
  undo(): Commit | undefined {
    return this.#move(() => this.#undoStack.nextUndo());
  }

  redo(): Commit | undefined {
    return this.#move(() => this.#undoStack.nextRedo());
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #start(): Promise<void> {
    // Watching comes first, so that no edit falls between reading and watching.
    try {
      this.#stopWatching = await watch(this.root, (paths) => this.#closing || this.settle(paths));
    } catch (error) {
      const reason = (error as Error).message;
      this.emit('notice', `Edits made in other programs will show only when you next type or undo: ${reason}`);
    }
    this.load();
    const [chapters, translations] = (['chapter', 'translation'] as const).map((kind) =>
      this.files(kind).map((file) => ({ file, text: textOf(this.timeline.files.get(file)!.lines!) })),
    );
    this.story.update({ ...this.manifest, version: this.version, assets: this.assets(), chapters, translations });
    this.#warnOf(this.files());
    this.on('commit', (commit) => this.#follow(commit));
  }

  #follow(commit: Commit): void {
    const touchesAssets = commit.files.some(({ kind }) => isAssetKind(kind));
    if (commit.files.some(({ action }) => action !== 'edit')) this.#paths = undefined;
    if (touchesAssets) this.#assets = undefined;
    const manifest = commit.files.find(({ kind }) => kind === 'manifest');
    if (manifest) this.#readManifest(manifest);
    this.story.update({
      ...(manifest && this.manifest),
      version: commit.version,
      assets: touchesAssets ? this.assets() : undefined,
      chapters: textUpdates('chapter', commit, this.timeline),
      translations: textUpdates('translation', commit, this.timeline),
    });
    // An agent will wait for the diagnostics, so the worker starts on them at once.
    if (commit.origin.kind === 'agent') this.story.problems().catch(() => {});
    this.checkers.follow(commit);
    if (commit.origin.kind === 'outside') this.#warnOf(commit.files.map(({ file }) => file));
  }

  #warnOf(files: readonly string[]): void {
    const conflicts = files.flatMap((file) => conflictIn(file, this.timeline.files.get(file)?.lines ?? []));
    const changed = new Set(files);
    const [first] = [...conflicts, ...twins(this.files()).filter(({ file }) => changed.has(file))];
    if (first) this.emit('notice', `${first.file}:${first.line}: ${first.message}`);
  }

  #readManifest({ file, after }: FileChange): void {
    try {
      if (!after) throw new Refusal(`${file} was removed. Put it back, or this folder cannot be opened again.`);
      this.manifest = parseManifest(after.toString());
    } catch (error) {
      this.emit('notice', (error as Error).message);
    }
  }

  #sortedPaths(): string[] {
    return (this.#paths ??= [...this.timeline.files.keys()].sort(compareFiles));
  }

  #move(next: () => Move | undefined): Commit | undefined {
    this.settle();
    for (let move = next(); move; move = next()) {
      try {
        const edits = reversal(move.versions, this.timeline, this.history);
        const change = { origin: { kind: 'writer' } as const, version: this.version, label: move.label, edits };
        const commit = this.commitUndo(change, ({ version, files }) =>
          files.length > 0 ? move.made(version) : move.pass(),
        );
        if (commit.files.length > 0) return commit;
      } catch (error) {
        if (!(error instanceof Conflict)) throw error;
        move.pass();
        throw new Conflict(`That change cannot be taken back. ${error.message}`, error.file, error.line);
      }
    }
    return undefined;
  }

  async #close(): Promise<void> {
    this.stopSaving();
    this.#unlock();
    this.checkers.close();
    await Promise.all([this.#stopWatching?.(), this.story.close()]);
  }
}
