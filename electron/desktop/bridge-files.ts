import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import type { Connections } from '../../shared/contract/connections.ts';
import { Refusal } from '../../shared/refusal.ts';
import { BRIDGE_SCRIPT, BUNDLE } from '../mcp/bridge/manifest.ts';
import { DEFAULT_PORT } from '../mcp/chosen-port.ts';
import { RUNNER_SCRIPT, scriptCommand } from '../runner/script.ts';

const FOLDER = join(app.getAppPath().replace(/\.asar$/, '.asar.unpacked'), 'dist/bridge');

export function bridgeCommand(address: string): Connections['bridge'] {
  const { port } = new URL(address);
  const env = Number(port) === DEFAULT_PORT ? undefined : { GREENROOM_PORT: port };
  return { command: 'node', args: [join(FOLDER, BRIDGE_SCRIPT)], env };
}

export const RUNNER_COMMAND = app.isPackaged ? scriptCommand(join(FOLDER, RUNNER_SCRIPT)) : 'greenroom agent';

/** Returns where it went, unless the writer thought better of it. */
export async function saveBundle(window: BrowserWindow): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: 'Save the extension for Claude Desktop',
    defaultPath: join(app.getPath('downloads'), BUNDLE),
    filters: [{ name: 'MCP bundle', extensions: ['mcpb'] }],
  });
  if (canceled) return undefined;
  await copyFile(join(FOLDER, BUNDLE), filePath).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refusal(`The extension cannot be saved as ${filePath} (${code}). Choose another folder.`);
  });
  return filePath;
}
