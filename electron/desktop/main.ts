import { join } from 'node:path';
import { app, dialog, nativeTheme } from 'electron';
import { errandsEnded } from '../language/errands.ts';
import { openDatabase } from '../storage/database.ts';
import { dataHome } from '../storage/home.ts';
import { Desk } from './desk.ts';
import { explain } from './explain.ts';
import { folderArgument, projectFolder } from './folder-argument.ts';
import { allHandlers } from './handlers.ts';
import { serveRequests } from './ipc.ts';
import { installMenus } from './menu.ts';
import { bringForward } from './notifications.ts';
import { APP_PAGE, declareProtocol, serveProtocol } from './protocol.ts';
import { confineApp } from './security.ts';
import { readSetting } from './settings.ts';
import { createWindow } from './window.ts';

interface Start {
  folder?: string;
}

const ALREADY_RUNNING = 'Greenroom is already running, so its window was brought forward.';

function openFolder(desk: Desk, { folder }: Start): void {
  if (folder) desk.open(folder).catch((error: unknown) => desk.notify(explain(error)));
}

function openDesk(): Desk {
  const db = openDatabase(dataHome());
  nativeTheme.themeSource = readSetting(db, 'theme');
  const desk = new Desk(db, createWindow());
  serveProtocol(desk);
  serveRequests(desk.window, allHandlers(desk));
  installMenus(desk);
  desk.window.loadURL(APP_PAGE).catch(console.error);
  // Quitting closes the window first, so this is the one way out.
  desk.window.on('close', (event) => {
    event.preventDefault();
    void desk.close().then((closed) => closed && desk.window.destroy());
  });
  app.once('window-all-closed', () => void shutDown(desk).finally(() => app.quit()));
  return desk;
}

async function shutDown(desk: Desk): Promise<void> {
  const { channels, server } = await desk.agents;
  channels.close();
  await server?.close();
  desk.db.close();
  await errandsEnded();
}

function run(first: Start): void {
  declareProtocol();
  confineApp();
  // Windows shows notifications only under the id that the installer gave the shortcut: `appId` in electron-builder.yml.
  if (process.platform === 'win32') app.setAppUserModelId('app.greenroom.desktop');
  const opening = app.whenReady().then(openDesk);
  opening.then(
    (desk) => openFolder(desk, first),
    (error: unknown) => {
      dialog.showErrorBox('Greenroom cannot start', explain(error));
      app.exit(1);
    },
  );
  // How macOS hands over a folder that is dropped on the icon. It may come before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void opening.then((desk) => openFolder(desk, { folder: projectFolder(path) }));
  });
  app.on('second-instance', (_event, _argv, _directory, second) => {
    void opening.then((desk) => {
      if (desk.window.isDestroyed()) return;
      bringForward(desk.window);
      desk.notify(ALREADY_RUNNING, 'info');
      openFolder(desk, second as Start);
    });
  });
}

// The single-instance lock lives in this folder, so there is one app for each data folder.
app.setPath('userData', join(dataHome(), 'window'));
const start: Start = { folder: folderArgument(process.argv, !process.defaultApp) };
if (app.requestSingleInstanceLock(start)) {
  run(start);
} else {
  console.log(ALREADY_RUNNING);
  app.quit();
}
