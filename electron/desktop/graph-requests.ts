import type { graphRequests } from '../../shared/contract/graph.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function graphHandlers(_desk: Desk): Handlers<typeof graphRequests> {
  return {};
}
