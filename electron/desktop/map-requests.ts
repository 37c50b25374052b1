import type { mapRequests } from '../../shared/contract/map.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';
import { saveAs } from './save-as.ts';
import { commitPlan } from './writer-change.ts';

export function mapHandlers(desk: Desk): Handlers<typeof mapRequests> {
  return {
    mapSheets: async () => (await desk.project.story.mapSheets()).sheets,
    async linkScenes({ from, to }) {
      const { project } = desk;
      const plan = await project.story.linking(from, to);
      commitPlan(project, `Link ${from} to ${to}`, plan);
      return plan.outcome;
    },
    saveMap: (svg) =>
      saveAs(desk.window, { title: 'Save the map as a picture', name: 'Story map.svg', kind: 'SVG picture' }, svg),
  };
}
