import type { debugRequests } from '../../shared/contract/debug.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function debugHandlers(_desk: Desk): Handlers<typeof debugRequests> {
  return {};
}
