import type { mapRequests } from '../../shared/contract/map.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function mapHandlers(_desk: Desk): Handlers<typeof mapRequests> {
  return {};
}
