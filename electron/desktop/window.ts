import { join } from 'node:path';
import { BrowserWindow, nativeTheme } from 'electron';
import { CONFINED } from './security.ts';

export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Greenroom',
    icon: join(import.meta.dirname, '../../dist/icon.png'),
    width: 1440,
    height: 900,
    minWidth: 900,
    minHeight: 600,
    // The page's own paper, so that nothing flashes while it loads.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1a1b1a' : '#fdfcfa',
    webPreferences: {
      preload: join(import.meta.dirname, '../../dist/node/preload.cjs'),
      ...CONFINED,
    },
  });
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'crashed' || reason === 'oom') window.reload();
  });
  return window;
}
