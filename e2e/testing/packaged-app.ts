import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { chromium, expect, test } from '@playwright/test';

const DIALOG = ['--onlyvisible', '--name', '^(Choose|Name|Save) '];
const [PASTE, ...PASTE_ARGS] = {
  linux: ['xclip', '-out', '-selection', 'clipboard'],
  darwin: ['pbpaste'],
  win32: [
    'powershell',
    '-Command',
    '[Console]::OutputEncoding = [Text.UTF8Encoding]::new(); [Console]::Write((Get-Clipboard -Raw))',
  ],
}[process.platform];

const outputOf = async (program: string, ...args: string[]) => (await promisify(execFile)(program, args)).stdout;

/**
 * Starts the very program that ships. Its fuses keep Playwright out of the main process, so the page is reached by
 * remote debugging, and the clipboard and file dialogs are the system's own.
 */
export async function startPackaged(program: string, args: string[], env: NodeJS.ProcessEnv, errors: Error[]) {
  const flags = ['--remote-debugging-port=0', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const child = spawn(program, [...flags, ...args], {
    env,
    cwd: dirname(program),
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const ended = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  await expect.poll(() => log).toContain('DevTools listening');
  const browser = await chromium.connectOverCDP(/DevTools listening on (\S+)/.exec(log)[1]);
  const [context] = browser.contexts();
  context.on('weberror', (error) => errors.push(error.error()));
  let picking = Promise.resolve();

  return {
    page: context.pages()[0] ?? (await context.waitForEvent('page')),
    clipboard: () => outputOf(PASTE, ...PASTE_ARGS).catch(() => ''),
    async pick(...paths: string[]) {
      test.skip(process.platform !== 'linux', 'Only on Linux can a test answer a real file dialog.');
      for (const path of paths)
        picking = picking.then(() => answerDialog(path)).catch((error) => void errors.push(error));
    },
    async quit() {
      // The app ends before it can reply.
      if (browser.isConnected()) (await browser.newBrowserCDPSession()).send('Browser.close').catch(() => {});
      expect(await ended, log).toEqual([0, null]);
      await picking;
    },
  };
}

const openDialog = async () => (await outputOf('xdotool', 'search', ...DIALOG).catch(() => '')).split('\n')[0];

async function answerDialog(path: string) {
  await expect.poll(openDialog).not.toBe('');
  const dialog = await openDialog();
  // Pasted, since the dialog completes what is typed.
  execFileSync('xclip', ['-selection', 'clipboard'], { input: path, stdio: ['pipe', 'ignore', 'ignore'] });
  // It shows before it listens, so the first try can be lost.
  await expect(async () => {
    if ((await openDialog()) !== dialog) return;
    const [, width, height] = /Geometry: (\d+)x(\d+)/.exec(await outputOf('xdotool', 'getwindowgeometry', dialog));
    await outputOf('xdotool', 'windowfocus', dialog, 'key', '--delay', '300', 'ctrl+l', 'ctrl+a', 'ctrl+v');
    // The button in the corner, since Enter does not accept in every dialog.
    await outputOf('xdotool', 'mousemove', '--window', dialog, `${+width - 45}`, `${+height - 24}`, 'click', '1');
    await expect.poll(openDialog, { timeout: 3000 }).not.toBe(dialog);
  }).toPass({ timeout: 20_000 });
}
