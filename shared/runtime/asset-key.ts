/** How the player looks up an asset's address. A sprite without a pose stands for its folder's usual picture. */
export function assetKey(kind: string, name: string, pose = ''): string {
  return `${kind}/${name}/${pose}`;
}
