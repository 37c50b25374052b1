import { nativeTheme } from 'electron';
import type { Handlers } from '../../shared/contract/request.ts';
import type { shellRequests } from '../../shared/contract/shell.ts';
import type { Desk } from './desk.ts';
import { showMenus } from './menu.ts';
import { saveSetting } from './settings.ts';

export function shellHandlers(desk: Desk): Handlers<typeof shellRequests> {
  return {
    theme: () => nativeTheme.themeSource,
    setTheme: (theme) => saveSetting(desk.db, 'theme', (nativeTheme.themeSource = theme)),
    offerActions: (labels) => showMenus(desk, labels),
  };
}
