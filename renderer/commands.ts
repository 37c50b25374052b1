import type { CommandName } from '../shared/contract/shell.ts';
import { ask, on } from './bridge.ts';
import { report } from './notices.ts';
import { openSettings } from './settings/settings-dialog.tsx';
import { typingLanded, useWorkspace } from './store.ts';
import { importProject } from './welcome/import-report.tsx';

export async function travel(way: 'undo' | 'redo'): Promise<void> {
  await typingLanded();
  await ask(way);
}

/** A plain text box, such as the message to an agent, has an undo of its own. */
async function travelWhereFocused(way: 'undo' | 'redo'): Promise<void> {
  if (document.activeElement?.matches('input, textarea')) document.execCommand(way);
  else if (useWorkspace.getState().project) await travel(way);
}

const COMMANDS: Partial<Record<CommandName, () => Promise<unknown>>> = {
  new: () => ask('newProject'),
  open: () => ask('openProject'),
  import: importProject,
  close: () => ask('closeProject'),
  settings: async () => openSettings(),
  undo: () => travelWhereFocused('undo'),
  redo: () => travelWhereFocused('redo'),
};

async function flush(): Promise<void> {
  // Leaving the editor ends a half-composed character, and stops keys that would come too late.
  (document.activeElement as HTMLElement | null)?.blur();
  await typingLanded();
  await ask('flushed');
}

export function followCommands(): void {
  on('menu', (command) => void COMMANDS[command]?.().catch(report));
  on('flush', () => void flush().catch(report));
}
