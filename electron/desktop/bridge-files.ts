import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import type { Connections } from '../../shared/contract/connections.ts';
import { BRIDGE_SCRIPT, BUNDLE } from '../mcp/bridge/manifest.ts';
import { DEFAULT_PORT } from '../mcp/chosen-port.ts';
import { RUNNER_SCRIPT, scriptCommand } from '../runner/script.ts';
import { saveAs } from './save-as.ts';

const FOLDER = join(app.getAppPath().replace(/\.asar$/, '.asar.unpacked'), 'dist/bridge');

export function bridgeCommand(address: string): Connections['bridge'] {
  const { port } = new URL(address);
  const env = Number(port) === DEFAULT_PORT ? undefined : { GREENROOM_PORT: port };
  return { command: 'node', args: [join(FOLDER, BRIDGE_SCRIPT)], env };
}

export const RUNNER_COMMAND = app.isPackaged ? scriptCommand(join(FOLDER, RUNNER_SCRIPT)) : 'greenroom agent';

/** Returns where it went, unless the writer thought better of it. */
export async function saveBundle(window: BrowserWindow): Promise<string | undefined> {
  const title = 'Save the extension for Claude Desktop';
  const bundle = await readFile(join(FOLDER, BUNDLE));
  return saveAs(window, { title, name: BUNDLE, kind: 'MCP bundle', folder: 'downloads' }, bundle);
}
