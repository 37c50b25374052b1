import type { searchRequests } from '../../shared/contract/search.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function searchHandlers(_desk: Desk): Handlers<typeof searchRequests> {
  return {};
}
