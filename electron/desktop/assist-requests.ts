import type { assistRequests } from '../../shared/contract/assist.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function assistHandlers(_desk: Desk): Handlers<typeof assistRequests> {
  return {};
}
