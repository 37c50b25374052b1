import { compareFiles, fileKey, type Asset, type AssetKind } from '../project/paths.ts';
import type { Name, Statement } from './nodes.ts';

const RESTING_POSES = ['default', 'neutral', 'normal'];

/** Ambience has no folder of its own: it is a piece of music or a sound. */
export type AssetRole = AssetKind | 'ambience';

/** How a line names an asset. For a sprite, `name` may be a character who draws from another folder. */
export interface AssetReference {
  kind: AssetRole;
  name: Name;
  pose?: Name;
}

export function assetReference(statement: Statement): AssetReference | undefined {
  switch (statement.kind) {
    case 'background':
    case 'music':
    case 'ambience':
    case 'sound':
      return statement.asset && { kind: statement.kind, name: statement.asset };
    case 'show':
      return { kind: 'sprite', name: statement.name, pose: statement.pose };
    case 'dialogue':
      return statement.pose && { kind: 'sprite', name: statement.speaker, pose: statement.pose };
    default:
      statement satisfies { kind: string; asset?: never };
      return undefined;
  }
}

/** A project's assets, found by the names that scripts give them. */
export class AssetShelf {
  readonly all: readonly Asset[];
  readonly #named = new Map<string, Asset[]>();
  readonly #poses = new Map<string, Asset>();
  readonly #lists = new Map<string, readonly string[]>();

  constructor(assets: readonly Asset[]) {
    this.all = assets.toSorted((a, b) => compareFiles(a.file, b.file));
    for (const asset of this.all) {
      const key = `${asset.kind}/${fileKey(asset.name)}`;
      if (!this.#named.get(key)?.push(asset)) this.#named.set(key, [asset]);
      const pose = asset.pose && fileKey(`${asset.name}/${asset.pose}`);
      if (pose && !this.#poses.has(pose)) this.#poses.set(pose, asset);
    }
  }

  holds(assets: readonly Asset[]): boolean {
    const files = new Set(assets.map(({ file }) => file));
    return files.size === this.all.length && this.all.every(({ file }) => files.has(file));
  }

  names(kind: AssetRole): readonly string[] {
    return this.#list(kind, () =>
      kind === 'ambience'
        ? [...this.names('music'), ...this.names('sound')]
        : [...new Set(this.all.filter((asset) => asset.kind === kind).map(({ name }) => name))],
    );
  }

  poses(folder: string): readonly string[] {
    return this.#list(`sprite/${fileKey(folder)}`, () => this.named('sprite', folder).map(({ pose }) => pose!));
  }

  /** The files of that name: for a sprite, its poses. */
  named(kind: AssetRole, name: string): readonly Asset[] {
    if (kind === 'ambience') return [...this.named('music', name), ...this.named('sound', name)];
    return this.#named.get(`${kind}/${fileKey(name)}`) ?? [];
  }

  find(kind: AssetRole, name: string, pose?: string): Asset | undefined {
    const files = this.named(kind, name);
    if (kind !== 'sprite') return files[0];
    if (pose !== undefined) return this.#poses.get(fileKey(`${name}/${pose}`));
    return RESTING_POSES.map((resting) => this.find(kind, name, resting)).find(Boolean) ?? files[0];
  }

  #list(key: string, make: () => string[]): readonly string[] {
    if (!this.#lists.has(key)) this.#lists.set(key, make());
    return this.#lists.get(key)!;
  }
}
