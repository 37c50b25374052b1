import type { playtestRequests } from '../../shared/contract/playtest.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function playtestHandlers(_desk: Desk): Handlers<typeof playtestRequests> {
  return {};
}
