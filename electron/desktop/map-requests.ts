import { join } from 'node:path';
import { app, dialog } from 'electron';
import writeFileAtomic from 'write-file-atomic';
import type { mapRequests } from '../../shared/contract/map.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Desk } from './desk.ts';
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
    async saveMap(svg) {
      const { canceled, filePath } = await dialog.showSaveDialog(desk.window, {
        title: 'Save the map as a picture',
        defaultPath: join(app.getPath('documents'), 'Story map.svg'),
        filters: [{ name: 'SVG picture', extensions: ['svg'] }],
      });
      if (canceled) return undefined;
      await writeFileAtomic(filePath, svg).catch(({ code }: NodeJS.ErrnoException) => {
        throw new Refusal(`The map could not be saved as ${filePath} (${code}). Choose another folder.`);
      });
      return filePath;
    },
  };
}
