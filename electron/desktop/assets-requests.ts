import type { assetsRequests } from '../../shared/contract/assets.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import { isAssetKind } from '../../shared/project/paths.ts';
import type { Desk } from './desk.ts';

export function assetsHandlers(desk: Desk): Handlers<typeof assetsRequests> {
  desk.on('project', (project) =>
    project?.on('commit', ({ files }) => {
      const changed = files.filter(({ kind }) => isAssetKind(kind)).map(({ file }) => file);
      if (changed.length > 0) desk.push('assetsChanged', changed);
    }),
  );

  return {
    assets: () => desk.project.assets(),
    assetBytes: async ({ file }) => new Uint8Array(await desk.project.readAsset(file)),
  };
}
