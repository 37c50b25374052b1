import { z } from 'zod';
import type { Asset } from '../project/paths.ts';
import { request } from './request.ts';

const file = z.string().max(1000);

export const assetsRequests = {
  assets: request<Asset[]>()(z.undefined()),
  assetBytes: request<Uint8Array<ArrayBuffer>>()(z.object({ file })),
};

export interface AssetsEvents {
  /** The files that have come, gone or got new bytes. */
  assetsChanged: string[];
}
