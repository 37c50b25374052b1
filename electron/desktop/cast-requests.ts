import type { castRequests } from '../../shared/contract/cast.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function castHandlers(_desk: Desk): Handlers<typeof castRequests> {
  return {};
}
