import { EventEmitter, once } from 'node:events';
import { realpath } from 'node:fs/promises';
import { type BrowserWindow, dialog } from 'electron';
import type { Events } from '../../shared/contract/requests.ts';
import type { Notice } from '../../shared/contract/window.ts';
import { Refusal } from '../../shared/refusal.ts';
import { turns } from '../../shared/turns.ts';
import { Project } from '../project/project.ts';
import type { Database } from '../storage/database.ts';
import type { Agents } from './agents.ts';

const FLUSH_MS = 5000;

/** The window and the project that is open in it. `project` fires once one has opened, and before one closes. */
export class Desk extends EventEmitter<{ project: [Project | undefined]; flushed: [] }> {
  readonly db: Database;
  readonly window: BrowserWindow;
  /** The channel and its server, which load once the window is on its way. */
  readonly agents: Promise<Agents>;
  current?: Project;
  /** Notices wait here until the page listens. */
  #held?: Notice[] = [];
  readonly #inTurn = turns();

  constructor(db: Database, window: BrowserWindow) {
    super();
    this.db = db;
    this.window = window;
    this.agents = import('./agents.ts').then(({ startAgents }) => startAgents(this));
  }

  /** The open project, for a request that needs one. */
  get project(): Project {
    if (!this.current) throw new Refusal('Open a project first.');
    return this.current;
  }

  push<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    if (!this.window.isDestroyed()) this.window.webContents.send('event', name, payload);
  }

  notify(text: string, tone: Notice['tone'] = 'problem'): void {
    if (this.#held) this.#held.push({ text, tone });
    else this.push('notice', { text, tone });
  }

  /** Brings a page that has just loaded up to date. */
  greet(): Promise<void> {
    return this.#inTurn(async () => {
      for (const notice of this.#held ?? []) this.push('notice', notice);
      this.#held = undefined;
      this.#describe();
    });
  }

  /** A folder that cannot be opened leaves the open project as it is. */
  open(dir: string): Promise<void> {
    return this.#inTurn(async () => {
      if (this.current && this.current.root === (await realpath(dir).catch(() => dir))) return;
      const project = await Project.open(dir, this.db);
      if (!(await this.#release())) return project.close();
      project.on('trouble', (trouble) => this.push('trouble', trouble));
      project.on('notice', (text) => this.notify(text));
      for (const text of project.openingNotices) this.notify(text);
      this.current = project;
      this.#describe();
      this.emit('project', project);
    });
  }

  /** False if the writer chose to stay. */
  close(): Promise<boolean> {
    return this.#inTurn(async () => {
      const released = await this.#release();
      if (released) this.#describe();
      return released;
    });
  }

  #describe(): void {
    if (this.#held) return;
    const project = this.current;
    this.push(
      'project',
      project && {
        id: project.id,
        root: project.root,
        manifest: project.manifest,
        version: project.version,
        chapters: project.files('chapter'),
        trouble: project.trouble,
      },
    );
  }

  async #release(): Promise<boolean> {
    const project = this.current;
    if (!project) return true;
    if (!(await this.#collectTyping())) return false;
    this.current = undefined;
    this.emit('project', undefined);
    await project.close().catch((error: Error) => this.notify(error.message));
    return true;
  }

  async #collectTyping(): Promise<boolean> {
    if (this.#held || this.window.isDestroyed() || this.window.webContents.isCrashed()) return true;
    this.push('flush', undefined);
    try {
      await once(this, 'flushed', { signal: AbortSignal.timeout(FLUSH_MS) });
      return true;
    } catch {
      const { response } = await dialog.showMessageBox(this.window, {
        type: 'warning',
        message: 'Your latest typing has not been saved.',
        detail: 'Keep the project open to try again, or to copy the text somewhere safe.',
        buttons: ['Keep open', 'Close anyway'],
        cancelId: 0,
      });
      return response === 1;
    }
  }
}
