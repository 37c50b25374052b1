import type { assetsRequests } from '../../shared/contract/assets.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function assetsHandlers(_desk: Desk): Handlers<typeof assetsRequests> {
  return {};
}
