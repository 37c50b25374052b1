import type { ShelfKind } from '../../shared/project/guess-asset.ts';

export const KINDS: Record<ShelfKind, { one: string; many: string }> = {
  background: { one: 'Background', many: 'Backgrounds' },
  sprite: { one: 'Pose', many: 'Poses' },
  music: { one: 'Music', many: 'Music' },
  sound: { one: 'Sound', many: 'Sounds' },
};
