import type { checkersRequests } from '../../shared/contract/checkers.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function checkersHandlers(_desk: Desk): Handlers<typeof checkersRequests> {
  return {};
}
