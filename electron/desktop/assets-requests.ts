import type { assetsRequests } from '../../shared/contract/assets.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import { tagKey } from '../../shared/project/asset-tags.ts';
import { fileKey, isAssetKind, stemOf } from '../../shared/project/paths.ts';
import { putting } from '../assets/putting.ts';
import { searchAssets } from '../assets/search.ts';
import { describing, tagsOf } from '../assets/tags.ts';
import { extensionFor, typeOf } from '../tools/asset-bytes.ts';
import type { Desk } from './desk.ts';
import { commitLargePlan, commitPlan } from './writer-change.ts';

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
    assetExtension: async ({ bytes }) => extensionFor((await typeOf(bytes))?.ext ?? ''),

    async gallery({ search }) {
      const { project } = desk;
      const { missing } = await project.story.missingAssets();
      const tags = tagsOf(project);
      return {
        assets: searchAssets(project.assets(), tags, search).map((asset) => ({
          ...tags.entries.get(tagKey(asset.file)),
          ...asset,
        })),
        missing: missing.filter(({ name, pose = '' }) => fileKey(`${name} ${pose}`).includes(fileKey(search.trim()))),
        problem: tags.problem?.message,
      };
    },

    async putAssets(arrivals) {
      const { project } = desk;
      const { version } = project;
      const edits = await putting(project.assets(), arrivals);
      const { file, replaces } = arrivals[0]!;
      const label =
        arrivals.length > 1 ? `Add ${arrivals.length} assets` : `${replaces ? 'Replace' : 'Add'} ${stemOf(file)}`;
      await commitLargePlan(project, label, { version, edits });
    },

    describeAsset({ file, ...about }) {
      const { project } = desk;
      const { version } = project;
      commitPlan(project, `Describe ${stemOf(file)}`, { version, edits: describing(project, file, about, version) });
    },

    async removeAsset({ file }) {
      const { project } = desk;
      await commitLargePlan(project, `Delete ${stemOf(file)}`, {
        version: project.version,
        edits: [{ kind: 'delete', file }],
      });
    },

    async swapAsset({ file, by }) {
      const { project } = desk;
      const plan = await project.story.swapAsset(file, by);
      commitPlan(project, `Use ${stemOf(by)} in place of ${stemOf(file)}`, plan);
      return plan.replacements.length;
    },
  };
}
