import { z } from 'zod';
import { aboutAsset, tagKey } from '../../shared/project/asset-tags.ts';
import type { Edit } from '../../shared/project/change.ts';
import { Refusal } from '../../shared/refusal.ts';
import { searchAssets } from '../assets/search.ts';
import { describing, tagsFollowing, tagsOf } from '../assets/tags.ts';
import { checkAsset, decodeAsset, MAX_ASSET_MB, typeOf } from './asset-bytes.ts';
import { existingAsset, spelling, tidy } from './files.ts';
import { pageFrom, ROOM, sizeOf, type Output } from './results.ts';
import { fileName, offset, readTool, writeTool } from './tool.ts';

const ASSETS_A_PAGE = 60;
/** What models take: these formats, at up to 5 MB once in base64. */
const VIEWABLE = ['image/png', 'image/jpeg', 'image/webp', 'image/gif'];
const MAX_VIEWABLE_BYTES = 3.75 * 2 ** 20;

const attachmentId = z.string().max(100);

export const assetTools = [
  readTool({
    name: 'list_assets',
    description: 'List pictures and audio: script name, tags, uses. contains: plain words, like "calm".',
    keywords:
      'browse find search available library media image art background sprite portrait music song track ' +
      'sound effect voice mood',
    input: z.object({
      kind: z.enum(['background', 'sprite', 'music', 'sound', 'voice']).optional(),
      contains: z.string().max(400).optional(),
      offset,
    }),
    resident: true,
    label: ({ kind }) => (kind ? `List the ${kind} assets` : 'List the assets'),
    async read({ kind, contains = '', offset = 0 }, project) {
      const tags = tagsOf(project);
      const wanted = searchAssets(project.assets(), tags, contains).filter((asset) => !kind || asset.kind === kind);
      const candidates = wanted.slice(offset, offset + ASSETS_A_PAGE);
      const { version, uses } = await project.story.usesOfAssets(candidates.map(({ file }) => file));
      const detailed = candidates.map((asset, at) => {
        const about = tags.entries.get(tagKey(asset.file));
        const usedAt = uses[at]!.usedAt.map(({ file, line }) => `${file}:${line}`);
        return { ...asset, tags: about?.tags, description: about?.description, uses: uses[at]!.uses, usedAt };
      });
      const { items, ...rest } = pageFrom(offset, detailed, wanted.length);
      return { version, assets: items, ...rest, problem: tags.problem?.message };
    },
  }),

  readTool({
    name: 'view_asset',
    description: 'Look at a picture, by its file. For audio, gives only type and size.',
    keywords: 'see inspect open show preview image art artwork background sprite portrait',
    input: z.object({ file: fileName }),
    label: ({ file }) => `Look at ${file}`,
    async read({ file: given }, project) {
      const file = existingAsset(given, project);
      return { file, ...(await viewOf(file, await project.readAsset(file))) };
    },
  }),

  readTool({
    name: 'view_attachment',
    description: 'Open what the writer attached to a command (context.attachments), by id. Only pictures can be seen.',
    keywords: 'look pasted dropped sent message user photo image screenshot',
    input: z.object({ id: attachmentId }),
    label: () => 'Look at an attachment',
    read: ({ id }, _project, attachments) => viewOf('The attachment', attachments(id)),
  }),

  writeTool({
    name: 'add_asset',
    description:
      `Add or overwrite a picture or audio file of up to ${MAX_ASSET_MB} MB, from an attachment's id or base64. ` +
      'file: assets/{backgrounds,music,sounds}/NAME.EXT or assets/sprites/NAME/POSE.EXT.',
    keywords: 'upload import save store new media image art portrait song track effect png jpeg webp mp3 ogg wav',
    input: z.object({ file: fileName, attachment: attachmentId.optional(), base64: z.string().optional() }),
    label: ({ file }) => `Add ${file}`,
    async plan({ file: given, attachment, base64 }, project, attachments) {
      if (!attachment === !base64) throw new Refusal('Give either attachment or base64, and not both.');
      const file =
        spelling(
          given,
          project.assets().map((asset) => asset.file),
        ) ?? tidy(given);
      const bytes = attachment ? attachments(attachment) : decodeAsset(file, base64!);
      return [{ kind: 'put-asset', file, bytes: await checkAsset(file, bytes) }];
    },
  }),

  writeTool({
    name: 'remove_asset',
    description: 'Delete a picture or audio file.',
    keywords:
      'erase discard trash throw away rid unused media image art artwork background sprite music song ' +
      'track sound effect',
    input: z.object({ file: fileName }),
    label: ({ file }) => `Remove ${file}`,
    plan({ file, version }, project) {
      const edits: Edit[] = [{ kind: 'delete', file: existingAsset(file, project) }];
      return [...edits, ...tagsFollowing(project, edits, version)];
    },
  }),

  writeTool({
    name: 'describe_asset',
    description: "Set an asset's tags or description, which list_assets searches.",
    keywords: 'label caption annotate categorise keyword mood metadata image track music sound background sprite',
    input: z.object({ file: fileName, ...aboutAsset.shape }),
    label: ({ file }) => `Describe ${file}`,
    plan: ({ file, tags, description, version }, project) =>
      describing(project, existingAsset(file, project), { tags, description }, version),
  }),
];

async function viewOf(name: string, bytes: Buffer): Promise<Output> {
  const mimeType = (await typeOf(bytes))?.mime;
  if (!mimeType) throw new Refusal(`${name} is damaged, or is no picture or audio. Tell the writer.`);
  const facts = { mimeType, bytes: bytes.length };
  if (VIEWABLE.includes(mimeType) && bytes.length <= MAX_VIEWABLE_BYTES) {
    return { ...facts, picture: { data: bytes.toString('base64'), mimeType } };
  }
  if (mimeType === 'image/svg+xml' && sizeOf(bytes.toString()) <= ROOM) return { ...facts, source: bytes.toString() };
  return { ...facts, message: 'Only PNG, JPEG, WebP and GIF up to 3.75 MB, and short SVG, can be shown.' };
}
