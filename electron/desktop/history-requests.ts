import type { historyRequests } from '../../shared/contract/history.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function historyHandlers(_desk: Desk): Handlers<typeof historyRequests> {
  return {};
}
