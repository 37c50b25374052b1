import type { reviewRequests } from '../../shared/contract/review.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function reviewHandlers(_desk: Desk): Handlers<typeof reviewRequests> {
  return {};
}
