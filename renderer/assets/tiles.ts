import type { Gallery } from '../../shared/contract/assets.ts';
import type { About } from '../../shared/project/asset-tags.ts';
import type { Guess } from '../../shared/project/guess-asset.ts';
import { fileKey } from '../../shared/project/paths.ts';
import { KINDS } from './kinds.ts';

/** An asset, or without `file` the placeholder for one. Its key outlives being filled. */
export type Tile = Guess & About & { key: string; file?: string };

export interface Group {
  title: string;
  /** What a file that is dropped here is taken for. */
  hint: Partial<Guess>;
  tiles: Tile[];
}

export function keyOf({ kind, name, pose = '' }: Guess): string {
  return fileKey(`${kind}/${name}/${pose}`);
}

/** By kind, and poses by character. Placeholders come first. */
export function groupsOf({ assets, missing }: Gallery): Group[] {
  const named = [...missing, ...assets].filter((each): each is typeof each & Guess => each.kind !== 'voice');
  const tiles = named.map((each): Tile => ({ ...each, key: keyOf(each) }));
  return Object.entries(KINDS).flatMap(([kind, { many }]) => {
    const ofKind = tiles.filter((tile) => tile.kind === kind);
    return [...Map.groupBy(ofKind, ({ name, pose }) => pose && fileKey(name)).values()].map((members) => {
      const first = members[0]!;
      const name = first.pose && first.name;
      return { title: name ? `${many} of ${name}` : many, hint: { kind: first.kind, name }, tiles: members };
    });
  });
}
