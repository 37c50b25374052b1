import { type historyRequests, SITTINGS_A_PAGE } from '../../shared/contract/history.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function historyHandlers(desk: Desk): Handlers<typeof historyRequests> {
  return {
    sittings: ({ before }) => desk.project.past.sittings(SITTINGS_A_PAGE, before),
    sittingDiff: (versions) => desk.project.past.diff(versions),
    takeBack: ({ aroundOverlaps, ...versions }) => desk.project.past.takeBack(versions, aroundOverlaps),
    restore: ({ version, id }) => desk.project.past.restore(version, id),
  };
}
