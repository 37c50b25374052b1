import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { COMMANDS, type CommandInfo, type CommandName } from '../../shared/contract/commands.ts';
import { CLIPBOARD, installContextMenu } from './context-menu.ts';
import type { Desk } from './desk.ts';

const MAC = process.platform === 'darwin';
const LINE: Item = { type: 'separator' };

/** Electron never frees a menu bar, so each of the few that there are is built once. */
const built = new Map<string, Menu>();

/** `actions` are what the views on screen offer. */
export function showMenus(desk: Desk, actions: readonly string[] = []): void {
  const key = JSON.stringify([Boolean(desk.current), actions]);
  if (!built.has(key)) built.set(key, Menu.buildFromTemplate(menusOf(desk, actions)));
  Menu.setApplicationMenu(built.get(key)!);
}

function menusOf(desk: Desk, actions: readonly string[]): Item[] {
  const items = (...names: CommandName[]): Item[] =>
    names.map((name) => {
      const { label, keys, anywhere }: CommandInfo = COMMANDS[name];
      return {
        label,
        accelerator: keys,
        enabled: anywhere || Boolean(desk.current),
        click: () => desk.push('menu', name),
      };
    });
  const file: Item[] = [
    ...items('new', 'open', 'import', 'importScript'),
    LINE,
    ...(MAC ? [] : [...items('settings'), LINE]),
    ...items('close'),
    { role: MAC ? 'close' : 'quit' },
  ];
  const edit: Item[] = [...items('undo', 'redo'), LINE, ...CLIPBOARD, LINE, ...items('find', 'search')];
  const story: Item[] = [
    ...items('palette'),
    LINE,
    ...actions.map((label) => ({ label, click: () => desk.push('action', label) })),
  ];
  const view: Item[] = [
    ...items('cards', 'script', 'map', 'assets', 'cast', 'notes', 'translate', 'health'),
    LINE,
    ...items('outline', 'history', 'problems', 'toDo', 'nextPane'),
    LINE,
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'togglefullscreen' },
  ];
  const menus: Item[] = [
    { label: '&File', submenu: file },
    { label: '&Edit', submenu: edit },
    { label: '&Story', submenu: story },
    { label: '&View', submenu: view },
  ];
  const hiding: Item[] = [{ role: 'hide' }, { role: 'hideOthers' }, { role: 'unhide' }];
  const appMenu: Item = {
    role: 'appMenu',
    submenu: [
      { role: 'about' },
      LINE,
      ...items('settings'),
      LINE,
      { role: 'services' },
      LINE,
      ...hiding,
      LINE,
      { role: 'quit' },
    ],
  };
  return MAC ? [appMenu, ...menus, { role: 'windowMenu' }] : menus;
}

export function installMenus(desk: Desk): void {
  showMenus(desk);
  installContextMenu(desk.window);
  desk.on('project', () => showMenus(desk));
}
