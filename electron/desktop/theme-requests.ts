import type { themeRequests } from '../../shared/contract/theme.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function themeHandlers(_desk: Desk): Handlers<typeof themeRequests> {
  return {};
}
