import type { translationRequests } from '../../shared/contract/translation.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function translationHandlers(_desk: Desk): Handlers<typeof translationRequests> {
  return {};
}
