import type { healthRequests } from '../../shared/contract/health.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function healthHandlers(_desk: Desk): Handlers<typeof healthRequests> {
  return {};
}
