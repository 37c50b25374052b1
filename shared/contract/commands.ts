export interface CommandInfo {
  label: string;
  /** An Electron accelerator. */
  keys?: string;
  /** It also works while no project is open. */
  anywhere?: true;
}

/** What the native menus, the shortcuts and the palette all offer. */
export const COMMANDS = {
  new: { label: 'New Project…', keys: 'CmdOrCtrl+N', anywhere: true },
  open: { label: 'Open Project…', keys: 'CmdOrCtrl+O', anywhere: true },
  import: { label: 'Import a Game…', anywhere: true },
  importScript: { label: 'Import One Script…', anywhere: true },
  settings: { label: 'Settings…', keys: 'CmdOrCtrl+,', anywhere: true },
  close: { label: 'Close Project', keys: 'CmdOrCtrl+Shift+W' },
  undo: { label: 'Undo', keys: 'CmdOrCtrl+Z', anywhere: true },
  redo: { label: 'Redo', keys: 'CmdOrCtrl+Shift+Z', anywhere: true },
  find: { label: 'Find…', keys: 'CmdOrCtrl+F' },
  search: { label: 'Find and Replace in Story…', keys: 'CmdOrCtrl+Shift+F' },
  palette: { label: 'Go to Anything…', keys: 'CmdOrCtrl+K' },
  cards: { label: 'Show Cards', keys: 'CmdOrCtrl+1' },
  script: { label: 'Show Script', keys: 'CmdOrCtrl+2' },
  map: { label: 'Show Map', keys: 'CmdOrCtrl+3' },
  assets: { label: 'Show Assets', keys: 'CmdOrCtrl+4' },
  cast: { label: 'Show Cast', keys: 'CmdOrCtrl+5' },
  notes: { label: 'Show Notes', keys: 'CmdOrCtrl+6' },
  translate: { label: 'Show Translations and Voice', keys: 'CmdOrCtrl+7' },
  health: { label: 'Show Story Health', keys: 'CmdOrCtrl+8' },
  outline: { label: 'Show Outline', keys: 'CmdOrCtrl+Shift+O' },
  history: { label: 'Show History', keys: 'CmdOrCtrl+Shift+H' },
  problems: { label: 'Show or Hide Problems', keys: 'CmdOrCtrl+Shift+M' },
  toDo: { label: 'Show or Hide Things to Do' },
  nextPane: { label: 'Go to Next Pane', keys: 'F6' },
} as const satisfies Record<string, CommandInfo>;

export type CommandName = keyof typeof COMMANDS;
