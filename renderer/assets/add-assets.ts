import type { Asset, AssetKind } from '../../shared/project/paths.ts';

/** Lets the writer choose files, and resolves to those that went in. For sprites, `name` is their folder. */
export async function addAssets(_kind?: AssetKind, _name?: string): Promise<Asset[]> {
  return [];
}
