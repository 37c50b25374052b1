import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../../shared/contract/window.ts';
import type { Desk } from './desk.ts';

const MAC = process.platform === 'darwin';
const LINE: Item = { type: 'separator' };
const CLIPBOARD: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];

export function installMenus(desk: Desk): void {
  const item = (label: string, command: MenuCommand, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => desk.push('menu', command),
  });
  const settings = item('Settings…', 'settings', 'CmdOrCtrl+,');
  const file: Item[] = [
    item('New Project…', 'new', 'CmdOrCtrl+N'),
    item('Open Project…', 'open', 'CmdOrCtrl+O'),
    item('Import from Ren’Py…', 'import'),
    LINE,
    ...(MAC ? [] : [settings, LINE]),
    item('Close Project', 'close', 'CmdOrCtrl+Shift+W'),
    { role: MAC ? 'close' : 'quit' },
  ];
  const edit: Item[] = [
    item('Undo', 'undo', 'CmdOrCtrl+Z'),
    item('Redo', 'redo', 'CmdOrCtrl+Shift+Z'),
    LINE,
    ...CLIPBOARD,
    LINE,
    item('Find…', 'find', 'CmdOrCtrl+F'),
  ];
  const view: Item[] = [
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    LINE,
    { role: 'togglefullscreen' },
  ];
  const menus: Item[] = [
    { label: '&File', submenu: file },
    { label: '&Edit', submenu: edit },
    { label: '&View', submenu: view },
  ];
  const appMenu: Item = {
    role: 'appMenu',
    submenu: [
      { role: 'about' },
      LINE,
      settings,
      LINE,
      { role: 'services' },
      LINE,
      { role: 'hide' },
      { role: 'hideOthers' },
      { role: 'unhide' },
      LINE,
      { role: 'quit' },
    ],
  };
  Menu.setApplicationMenu(Menu.buildFromTemplate(MAC ? [appMenu, ...menus, { role: 'windowMenu' }] : menus));

  desk.window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable || selectionText) Menu.buildFromTemplate(isEditable ? CLIPBOARD : [{ role: 'copy' }]).popup();
  });
}
