import type { Handlers } from '../../shared/contract/request.ts';
import type { stageRequests } from '../../shared/contract/stage.ts';
import type { Desk } from './desk.ts';

export function stageHandlers(desk: Desk): Handlers<typeof stageRequests> {
  return {
    stageAt: ({ chosen, ...place }) => desk.project.story.stageAt(place, chosen),
    opening: (place) => desk.project.story.opening(place),
    compiledScene: (name) => desk.project.story.compiledScene(name),
    castNames: () => desk.project.story.castNames(),
    stageAssets: () => desk.project.story.stageAssets(),
  };
}
