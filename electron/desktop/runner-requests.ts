import type { runnerRequests } from '../../shared/contract/runner.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function runnerHandlers(_desk: Desk): Handlers<typeof runnerRequests> {
  return {};
}
