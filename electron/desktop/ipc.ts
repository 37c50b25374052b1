import { type BrowserWindow, ipcMain } from 'electron';
import { z } from 'zod';
import type { Handlers, Outcome } from '../../shared/contract/request.ts';
import { type Requests, requests } from '../../shared/contract/requests.ts';
import { explain } from './explain.ts';
import { APP_PAGE } from './protocol.ts';

/** Answers the app's own page, in the window's top frame, and nobody else. */
export function serveRequests(window: BrowserWindow, handlers: Handlers<Requests>): void {
  ipcMain.handle('request', async ({ senderFrame }, asked: unknown, input: unknown): Promise<Outcome> => {
    if (window.isDestroyed() || senderFrame !== window.webContents.mainFrame || senderFrame.url !== APP_PAGE) {
      return { error: 'Only the Greenroom window may ask this.' };
    }
    if (typeof asked !== 'string' || !Object.hasOwn(requests, asked)) return { error: 'There is no such request.' };
    const name = asked as keyof Requests;
    const parsed = requests[name].input.safeParse(input);
    if (!parsed.success) return { error: `The request “${name}” is not valid. ${z.prettifyError(parsed.error)}` };
    try {
      return { value: await (handlers[name] as (input: unknown) => unknown)(parsed.data) };
    } catch (error) {
      return { error: explain(error) };
    }
  });
}
