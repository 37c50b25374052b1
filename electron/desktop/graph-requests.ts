import type { graphRequests } from '../../shared/contract/graph.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';

export function graphHandlers(desk: Desk): Handlers<typeof graphRequests> {
  return {
    impact: ({ target }) => desk.project.story.impact(target),
    routes: ({ from, to }) => desk.project.story.routes(from, to),
  };
}
