import { assetKey } from '../asset-key.ts';
import type { Edition } from '../edition.ts';
import type { Snapshot } from '../playthrough.ts';
import { stepsAfter, type Instruction } from '../program.ts';

/** The asset that an instruction puts in one place of the stage, or '' if it empties that place. */
type Naming = (instruction: Instruction) => string | undefined;

/**
 * A save knows assets by name alone. For a name that is gone, it takes what the scene now puts there on the way to the
 * line. Snapshots come oldest first, and what one has shown holds for the later ones, whatever their scene.
 */
export function followRenamedAssets({ game, scenes }: Edition, snapshots: Snapshot[]): void {
  const renamed = new Map<string, string>();
  const folderOf = (name: string): string =>
    game.header.characters.find((character) => character.name === name)?.sprites ?? name.toLowerCase();

  for (const { state, stage } of snapshots) {
    const { scene, at } = state.frames.at(-1)!;
    const now = (name: string, keys: string[], naming: Naming): string => {
      if (keys.some((key) => key in game.assets)) return name;
      const found = renamed.get(keys[0]!) ?? lastNamed(scenes(scene)!.code, at, naming);
      if (found) renamed.set(keys[0]!, found);
      return found || name;
    };
    if (stage.background && !stage.background.startsWith('#')) {
      const keys = [assetKey('background', stage.background)];
      stage.background = now(stage.background, keys, (cue) => (cue.op === 'background' ? cue.name : undefined));
    }
    for (const track of ['music', 'ambience'] as const) {
      const name = stage[track];
      const naming: Naming = (cue) => (cue.op === 'track' && cue.track === track ? (cue.name ?? '') : undefined);
      if (name) stage[track] = now(name, [assetKey('music', name), assetKey('sound', name)], naming);
    }
    for (const [folder, sprite] of stage.sprites) {
      sprite.pose &&= now(sprite.pose, [assetKey('sprite', folder, sprite.pose)], (step) => {
        if (step.op === 'show') return folderOf(step.name) === folder ? step.pose : undefined;
        return step.op === 'say' && step.character && folderOf(step.character) === folder ? step.pose : undefined;
      });
    }
  }
}

/** What every way down a scene to an instruction names last, if they all name the same. */
function lastNamed(code: Instruction[], end: number, naming: Naming): string | undefined {
  const held = new Map([[0, '']]);
  for (const [at, instruction] of code.slice(0, end).entries()) {
    const name = naming(instruction) ?? held.get(at) ?? '';
    // The `goto` under a branch that ends in a jump is no way on.
    if (!held.has(at) && instruction.op !== 'enter') continue;
    for (const next of stepsAfter(instruction, at)) held.set(next, (held.get(next) ?? name) === name ? name : '');
  }
  return held.get(end);
}
