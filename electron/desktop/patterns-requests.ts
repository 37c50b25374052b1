import type { patternsRequests } from '../../shared/contract/patterns.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function patternsHandlers(_desk: Desk): Handlers<typeof patternsRequests> {
  return {};
}
