import type { shellRequests } from '../../shared/contract/shell.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function shellHandlers(_desk: Desk): Handlers<typeof shellRequests> {
  return {};
}
