import { tagKey } from '../../shared/project/asset-tags.ts';
import type { Edit } from '../../shared/project/change.ts';
import type { Asset } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import { checkAsset } from '../tools/asset-bytes.ts';

interface Arrival {
  file: string;
  bytes: Uint8Array;
  replaces: boolean;
}

/** An asset of the same name gives way only to a file that `replaces` it, whatever their formats. */
export async function putting(assets: readonly Asset[], arrivals: readonly Arrival[]): Promise<Edit[]> {
  const holders = new Map(assets.map(({ file }) => [tagKey(file), file]));
  const edits: Edit[] = [];
  for (const { file, bytes, replaces } of arrivals) {
    const holder = holders.get(tagKey(file));
    if (holder && !replaces) throw new Refusal(`${holder} has that name already. Choose another name for ${file}.`);
    if (holder && holder !== file) edits.push({ kind: 'delete', file: holder });
    edits.push({ kind: 'put-asset', file, bytes: await checkAsset(file, bytes) });
  }
  return edits;
}
