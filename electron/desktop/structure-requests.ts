import type { structureRequests } from '../../shared/contract/structure.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function structureHandlers(_desk: Desk): Handlers<typeof structureRequests> {
  return {};
}
