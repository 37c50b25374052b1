import { once } from 'node:events';
import { basename, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { app, clipboard, dialog } from 'electron';
import type { Handlers } from '../../shared/contract/request.ts';
import type { windowRequests } from '../../shared/contract/window.ts';
import type { Report } from '../../shared/import/imported.ts';
import { Refusal } from '../../shared/refusal.ts';
import { recentProjects } from '../project/recent.ts';
import { copyExample } from '../starter/example-project.ts';
import { createProject } from '../starter/new-project.ts';
import { showSpellingMenu } from './context-menu.ts';
import type { Desk } from './desk.ts';

export function windowHandlers(desk: Desk): Handlers<typeof windowRequests> {
  async function chooseFolder(title: string): Promise<string | undefined> {
    const { filePaths } = await dialog.showOpenDialog(desk.window, {
      title,
      message: title,
      properties: ['openDirectory'],
    });
    return filePaths[0];
  }

  /** Asks where a new project should go, has `make` fill that folder, and opens it. */
  async function start<Made>(
    name: string,
    doing: string,
    make: (dir: string) => Promise<Made>,
  ): Promise<Made | undefined> {
    const { canceled, filePath } = await dialog.showSaveDialog(desk.window, {
      title: 'Name the project’s folder',
      buttonLabel: 'Create',
      defaultPath: join(app.getPath('documents'), name),
      properties: ['createDirectory'],
    });
    if (canceled) return undefined;
    return whileBusy(doing, async () => {
      const made = await make(filePath);
      await desk.open(filePath);
      return made;
    });
  }

  async function whileBusy<T>(doing: string, work: () => Promise<T>): Promise<T> {
    desk.push('busy', doing);
    return work().finally(() => desk.push('busy', undefined));
  }

  const open = (dir: string) => whileBusy('Opening…', () => desk.open(dir));

  return {
    ready: () => desk.greet(),
    recentProjects: () => recentProjects(desk.db),
    openRecent({ root }) {
      if (!recentProjects(desk.db).some((recent) => recent.root === root))
        throw new Refusal('That is not a recent project.');
      return open(root);
    },
    async openProject() {
      const dir = await chooseFolder('Choose a project’s folder');
      if (dir) await open(dir);
    },
    newProject: () => start('My Story', 'Creating…', createProject),
    openExample: (which) =>
      start(which ? 'Urdu Example' : 'Greenroom Example', 'Copying the example…', (dir) => copyExample(dir, which)),
    async importProject() {
      const source = await chooseFolder('Choose a Ren’Py game’s folder');
      if (!source) return undefined;
      return start(`${basename(source)} (Greenroom)`, 'Importing…', (dir) => importInWorker(source, dir));
    },
    closeProject: () => desk.close(),
    flushed: () => void desk.emit('flushed'),
    spellingMenu: showSpellingMenu,
    copyText: ({ text }) => clipboard.writeText(text),
  };
}

async function importInWorker(source: string, dir: string): Promise<Report> {
  const worker = new Worker(join(import.meta.dirname, '../../dist/node/import-worker.js'), {
    workerData: { source, dir },
  });
  const [outcome] = (await once(worker, 'message')) as [Report | string];
  if (typeof outcome === 'string') throw new Refusal(outcome);
  return outcome;
}
