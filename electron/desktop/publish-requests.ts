import type { publishRequests } from '../../shared/contract/publish.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function publishHandlers(_desk: Desk): Handlers<typeof publishRequests> {
  return {};
}
