import { basename, join, parse } from 'node:path';
import { app, clipboard, dialog, type OpenDialogOptions } from 'electron';
import type { Handlers } from '../../shared/contract/request.ts';
import type { windowRequests } from '../../shared/contract/window.ts';
import { FORMATS } from '../../shared/import/formats.ts';
import type { Report } from '../../shared/import/imported.ts';
import { Refusal } from '../../shared/refusal.ts';
import { errand } from '../language/errands.ts';
import { recentProjects } from '../project/recent.ts';
import { copyExample } from '../starter/example-project.ts';
import type { Progress } from '../starter/import-project.ts';
import { createProject } from '../starter/new-project.ts';
import { showSpellingMenu } from './context-menu.ts';
import type { Desk } from './desk.ts';
import type { ImportNews } from './import-worker.ts';

export function windowHandlers(desk: Desk): Handlers<typeof windowRequests> {
  async function choose(title: string, options: OpenDialogOptions): Promise<string | undefined> {
    const { filePaths } = await dialog.showOpenDialog(desk.window, { title, message: title, ...options });
    return filePaths[0];
  }
  const chooseFolder = (title: string) => choose(title, { properties: ['openDirectory'] });
  const chooseScript = () =>
    choose('Choose a script', {
      properties: ['openFile'],
      filters: [{ name: 'Scripts', extensions: FORMATS.flatMap(({ extensions }) => extensions) }],
    });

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
    async importProject(from) {
      const source = await (from === 'file' ? chooseScript() : chooseFolder('Choose a game’s folder'));
      if (!source) return undefined;
      const name = `${from === 'file' ? parse(source).name : basename(source)} (Greenroom)`;
      return start(name, 'Importing…', (dir) => importInWorker(source, dir, (doing) => desk.push('busy', `${doing}…`)));
    },
    closeProject: () => desk.close(),
    flushed: () => void desk.emit('flushed'),
    spellingMenu: showSpellingMenu,
    copyText: ({ text }) => clipboard.writeText(text),
  };
}

async function importInWorker(source: string, dir: string, progress: Progress): Promise<Report> {
  for await (const news of errand<ImportNews>('import-worker', { source, dir })) {
    if ('doing' in news) progress(news.doing);
    else if ('report' in news) return news.report;
    else throw new Refusal(news.failure);
  }
  throw new Error('The importing thread stopped without a word.');
}
