import { assetReference, type AssetReference } from '../assets.ts';
import { suggestion } from '../near-name.ts';
import type { Statement } from '../nodes.ts';
import type { Section } from '../section.ts';
import { type Lookup, noSuch, type StoryView } from './check.ts';
import { assetUsedBy } from './unused-asset.ts';

const FOLDERS = {
  background: 'backgrounds',
  sprite: 'sprites',
  music: 'music',
  sound: 'sounds',
  ambience: 'sounds',
  voice: 'voice',
};

export function missingAsset(look: Lookup): void {
  for (const statement of look.section.all) {
    const reference = assetReference(statement);
    if (reference) checkReference(look, statement, reference);
  }
}

/** When assets come or go, no other section can gain this warning. */
export function sectionsLackingAssets(story: StoryView): Section[] {
  return [...story.index.names('used-asset')].flatMap((name) => {
    const uses = story.index.facts('used-asset', name);
    return assetUsedBy(uses[0]!.statement, story) ? [] : uses.map(({ section }) => section);
  });
}

function checkReference(look: Lookup, statement: Statement, { kind, name, pose }: AssetReference): void {
  const { assets } = look;
  let wanted = name.text;
  if (kind === 'sprite') {
    const character = look.only('character', wanted)?.statement;
    if (character?.kind === 'character') wanted = character.sprites?.text ?? wanted;
    // Until the character is in order, there is no telling which folder is meant.
    else if (statement.kind === 'dialogue' || look.has('character', wanted)) return;
  }
  if (assets.find(kind, wanted, pose?.text)) return;

  const poses = assets.poses(wanted);
  if (pose && poses.length > 0) {
    const advice = suggestion(pose.text, poses) || ` Add it to assets/sprites/${wanted}/.`;
    return look.report('missing-asset', statement, pose, `"${wanted}" has no pose called "${pose.text}".${advice}`);
  }
  const advice =
    suggestion(wanted, assets.names(kind)) ||
    ` Add it to assets/${FOLDERS[kind]}/${kind === 'sprite' ? `${wanted}/` : ''}.`;
  look.report('missing-asset', statement, name, noSuch(kind, wanted, advice));
}
