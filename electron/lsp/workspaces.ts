import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Connection } from 'vscode-languageserver';
import { kindOf } from '../../shared/project/paths.ts';
import type { Parser } from '../../shared/story/parser.ts';
import { watch } from '../project/watch.ts';
import { diagnosticOf } from './positions.ts';
import { projectAround, Workspace } from './workspace.ts';

/** Long enough to take a burst of keystrokes or of saved files as one. */
const SETTLE_MILLISECONDS = 5;

/** The stories that an editor has open. It follows their folders, and publishes their diagnostics. */
export class Workspaces {
  readonly #connection: Connection;
  readonly #parser: Parser;
  /** By the project's folder, or by the path of a script that is no project's chapter. */
  readonly #all = new Map<string, Workspace>();
  readonly #watches: Promise<(() => Promise<void>) | void>[] = [];
  readonly #stale = new Set<Workspace>();
  readonly #opened = new Map<string, Workspace>();
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(connection: Connection, parser: Parser) {
    this.#connection = connection;
    this.#parser = parser;
  }

  get all(): Workspace[] {
    return [...this.#all.values()];
  }

  /** The project that a folder or a file lies in. */
  project(uri: string): Workspace | undefined {
    const root = uri.startsWith('file:') ? projectAround(fileURLToPath(uri)) : undefined;
    return root === undefined ? undefined : (this.#all.get(root) ?? this.#load(root));
  }

  /** The story that a document is part of. A script outside any `chapters` folder is a story by itself. */
  of(uri: string): Workspace | undefined {
    const project = this.project(uri);
    const kind = project && kindOf(project.fileOf(uri));
    if (kind === 'chapter' || kind === 'manifest') return project;
    if (!/^file:.*\.story$/i.test(uri)) return undefined;
    const path = fileURLToPath(uri);
    if (!this.#all.has(path)) this.#all.set(path, new Workspace(dirname(path), this.#parser));
    return this.#all.get(path);
  }

  open(uri: string): void {
    const workspace = this.of(uri);
    if (workspace) this.#opened.set(uri, workspace);
  }

  /** With no text, the document has been closed. */
  edit(uri: string, text?: string): void {
    const workspace = this.of(uri);
    workspace?.edit(uri, text);
    // It may have been saved or renamed a moment ago.
    if (text === undefined && workspace && workspace === this.project(uri)) this.#stale.add(workspace);
    this.#settle();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    for (const stop of await Promise.all(this.#watches.splice(0))) await stop?.();
  }

  #load(root: string): Workspace {
    const workspace = new Workspace(root, this.#parser);
    this.#all.set(root, workspace);
    workspace.readDisk();
    // Messages may still be waiting when the editor goes, and a watch would keep the server alive.
    if (this.#isClosed) return workspace;
    const look = (): void => {
      this.#stale.add(workspace);
      this.#settle();
    };
    this.#watches.push(
      watch(realpathSync.native(root), look).then(
        // A file may have changed before the watch began.
        (stop) => (look(), stop),
        (error) => this.#connection.window.showWarningMessage(`Changes on disk in ${root} will be missed: ${error}`),
      ),
    );
    this.#settle();
    return workspace;
  }

  #settle(): void {
    if (!this.#isClosed) this.#timer ??= setTimeout(() => this.#publish(), SETTLE_MILLISECONDS);
  }

  #publish(): void {
    this.#timer = undefined;
    for (const workspace of this.#all.values()) {
      if (this.#stale.delete(workspace)) workspace.readDisk();
      const files = new Set(workspace.problemChanges().map(([file]) => file));
      // An editor waits to hear of a file that it has just opened, even if all is well there.
      for (const [uri, owner] of this.#opened) if (owner === workspace) files.add(workspace.fileOf(uri));
      for (const file of files) {
        const diagnostics = workspace.problemsIn(file).map((each) => diagnosticOf(workspace, each));
        void this.#connection.sendDiagnostics({ uri: workspace.uriOf(file), diagnostics });
      }
    }
    this.#opened.clear();
  }
}
