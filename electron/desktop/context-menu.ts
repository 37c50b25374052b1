import { type BrowserWindow, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { SpellingChoice } from '../../shared/contract/window.ts';

export const CLIPBOARD: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];

export function installContextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable || selectionText) Menu.buildFromTemplate(isEditable ? CLIPBOARD : [{ role: 'copy' }]).popup();
  });
}

/** Resolves with what the writer picks for a misspelt word, if anything. */
export function showSpellingMenu(suggestions: string[]): Promise<SpellingChoice | undefined> {
  return new Promise((resolve) => {
    const offers = suggestions.map((replacement): Item => ({
      label: replacement,
      click: () => resolve({ replacement }),
    }));
    Menu.buildFromTemplate([
      ...(offers.length > 0 ? offers : [{ label: 'No Suggestions', enabled: false }]),
      { type: 'separator' },
      { label: 'Add to Dictionary', click: () => resolve({ learn: true }) },
      { type: 'separator' },
      ...CLIPBOARD,
      // A menu may report that it has closed before it reports the click.
    ]).popup({ callback: () => setTimeout(resolve, 100) });
  });
}
