import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { _electron, test as base, type ElectronApplication, expect, type Page } from '@playwright/test';
import { startPackaged } from './packaged-app.ts';

export { expect };

export const PACKAGE_ROOT = join(import.meta.dirname, '../..');

export interface App {
  /** This and `menu` are absent on a packaged app. */
  electron: ElectronApplication;
  page: Page;
  home: string;
  port: number;
  env: Record<string, string>;
  /** Quits as the writer would, and waits for the process to end. */
  quit: () => Promise<void>;
  clipboard: () => Promise<string>;
  /** Chooses an item of the native menu by its label. */
  menu: (label: string) => Promise<void>;
  /** Answers the next native file dialogs with these paths, in order. */
  pick: (...paths: string[]) => Promise<void>;
}

interface Fixtures {
  /** A new folder that holds these files. */
  folder: (files?: Record<string, string | Uint8Array>) => string;
  /** The same, with a greenroom.json that starts at the scene `start`. */
  project: (files: Record<string, string | Uint8Array>) => string;
  /** Starts the built app. Every launch in one test has the same data folder and port, so a second one is a restart. */
  launch: (dir?: string, env?: Record<string, string>, flags?: string[]) => Promise<App>;
}

export async function freePort() {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as { port: number };
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function startBuilt(args: string[], env: Record<string, string>, errors: Error[]) {
  const electron = await _electron.launch({ args: [PACKAGE_ROOT, ...args], env, colorScheme: null });
  electron.context().on('weberror', (error) => errors.push(error.error()));
  return {
    electron,
    page: await electron.firstWindow(),
    quit: () => electron.close(),
    clipboard: () => electron.evaluate(({ clipboard }) => clipboard.readText()),
    menu: (label: string) =>
      electron.evaluate(({ Menu }, label) => {
        const items = Menu.getApplicationMenu()!.items.flatMap((menu) => menu.submenu?.items ?? []);
        items.find((item) => item.label === label)!.click();
      }, label),
    pick: (...paths: string[]) =>
      electron.evaluate(({ dialog }, paths) => {
        dialog.showOpenDialog = async () => ({ canceled: paths.length === 0, filePaths: paths.splice(0, 1) });
        dialog.showSaveDialog = async () => ({ canceled: paths.length === 0, filePath: paths.shift() ?? '' });
      }, paths),
  };
}

export const test = base.extend<Fixtures>({
  folder: async ({}, use) => {
    const parent = realpathSync(mkdtempSync(join(tmpdir(), 'greenroom-')));
    await use((files = {}) => {
      const dir = mkdtempSync(join(parent, 'story '));
      for (const [file, content] of Object.entries(files)) {
        mkdirSync(dirname(join(dir, file)), { recursive: true });
        writeFileSync(join(dir, file), content);
      }
      return dir;
    });
    rmSync(parent, { recursive: true, force: true, maxRetries: 3 });
  },

  project: async ({ folder }, use) => {
    const manifest = JSON.stringify({ format: 1, title: 'Low Tide', start: 'start', language: 'en' });
    await use((files) => folder({ 'greenroom.json': manifest, ...files }));
  },

  launch: async ({ folder }, use) => {
    const home = folder();
    const port = await freePort();
    const apps: App[] = [];
    const errors: Error[] = [];

    await use(async (dir, extra, flags = []) => {
      const env = { ...process.env, GREENROOM_HOME: home, GREENROOM_PORT: String(port), ...extra };
      const args = [...flags, ...(dir ? [dir] : [])];
      const packaged = process.env.GREENROOM_PACKAGED;
      const started = await (packaged ? startPackaged(packaged, args, env, errors) : startBuilt(args, env, errors));
      const app = { ...started, home, port, env } as App;
      apps.push(app);
      return app;
    });

    for (const app of apps) await app.quit();
    expect(errors, 'errors in the page').toEqual([]);
  },
});
