import { ArrowDown, ArrowUp, BookPlus, Flag, Pencil, Plus, Trash2 } from 'lucide-react';
import type { MenuEntry } from '../ui/index.ts';
import type { OutlineRow } from './outline-rows.ts';

export interface RowCommands {
  rename(): void;
  draft(kind: OutlineRow['kind']): void;
  step(by: 1 | -1): void;
  startHere(): void;
  remove(): void;
}

export function rowMenu({ kind }: OutlineRow, commands: RowCommands): MenuEntry[] {
  return [
    { label: 'Rename', icon: Pencil, keys: 'F2', run: () => commands.rename() },
    { label: 'Add a scene', icon: Plus, run: () => commands.draft('scene') },
    kind === 'scene'
      ? { label: 'Begin the story here', icon: Flag, run: () => commands.startHere() }
      : { label: 'Add a chapter below', icon: BookPlus, run: () => commands.draft('chapter') },
    { label: 'Move up', icon: ArrowUp, keys: 'Alt+↑', run: () => commands.step(-1) },
    { label: 'Move down', icon: ArrowDown, keys: 'Alt+↓', run: () => commands.step(1) },
    { label: 'Delete…', icon: Trash2, keys: 'Del', isDanger: true, run: () => commands.remove() },
  ];
}
