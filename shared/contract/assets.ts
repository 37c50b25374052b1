import { z } from 'zod';
import { type About, aboutAsset } from '../project/asset-tags.ts';
import type { Asset } from '../project/paths.ts';
import type { AssetName } from '../story/queries/asset.ts';
import { request } from './request.ts';

export const MAX_FILES_A_STEP = 100;

const file = z.string().max(1000);
const bytes = z.instanceof(Uint8Array);

export type DescribedAsset = Asset & About;

export interface Gallery {
  assets: DescribedAsset[];
  missing: AssetName[];
  /** Why the tags cannot be read. */
  problem?: string;
}

export const assetsRequests = {
  assets: request<Asset[]>()(z.undefined()),
  assetBytes: request<Uint8Array<ArrayBuffer>>()(z.object({ file })),
  gallery: request<Gallery>()(z.object({ search: z.string().max(400) })),
  /** The extension that suits a file which starts so, if it can be an asset. */
  assetExtension: request<string | undefined>()(z.object({ bytes })),
  putAssets: request()(
    z
      .array(z.object({ file, bytes, replaces: z.boolean() }))
      .min(1)
      .max(MAX_FILES_A_STEP),
  ),
  describeAsset: request()(aboutAsset.extend({ file })),
  removeAsset: request()(z.object({ file })),
  /** Replies with the number of lines changed. */
  swapAsset: request<number>()(z.object({ file, by: file })),
};

export interface AssetsEvents {
  /** The files that have come, gone or got new bytes. */
  assetsChanged: string[];
}
