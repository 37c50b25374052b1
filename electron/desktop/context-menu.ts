import { type BrowserWindow, Menu, type MenuItemConstructorOptions as Item } from 'electron';

export const CLIPBOARD: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];

export function installContextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable || selectionText) Menu.buildFromTemplate(isEditable ? CLIPBOARD : [{ role: 'copy' }]).popup();
  });
}
