import { assetOf, type Asset } from '../../project/paths.ts';
import { Refusal } from '../../refusal.ts';
import { suggestion } from '../near-name.ts';
import { referencesTo, type Target } from '../references.ts';
import { filesOf } from '../rename.ts';
import type { Story } from '../story.ts';

const KINDS = [
  'scene',
  'character',
  'variable',
  'label',
  'parameter',
  'background',
  'music',
  'sound',
  'sprite',
  'pose',
] as const;
const FORMS = `Give a NAME, an asset's file or "KIND NAME", where KIND is one of ${KINDS.join(', ')}. A label or a parameter is SCENE.NAME, and a pose FOLDER/NAME.`;

/** What is meant by `NAME`, `KIND NAME` or the file of an asset. */
export function targetNamed(story: Story, given: string): Target {
  const words = given.trim().normalize();
  const asset = assetOf(words);
  const [, first = '', rest = ''] = /^(\S+)\s+(.*)$/.exec(words) ?? [];
  const kind = KINDS.find((each) => each === first.toLowerCase().replace(/^var$/, 'variable'));
  const stated = asset ? ofAsset(asset) : kind ? spelt(kind, rest) : [];
  // A name that is used but never declared can be looked up too, if its kind is given.
  if (stated[0] && (exists(story, stated[0]) || referencesTo(story, stated[0]).length > 0)) return stated[0];

  const found = KINDS.flatMap((each) => spelt(each, words)).filter((target) => exists(story, target));
  // A character's own folder goes with them.
  const meant = found.filter((each) => each.kind !== 'sprite' || !story.character(words));
  if (meant.length === 1) return meant[0]!;
  if (meant.length > 1)
    throw new Refusal(`Say which is meant: ${meant.map((each) => `"${each.kind} ${words}"`).join(' or ')}.`);
  const { index } = story.view;
  const names = [
    ...index.names('scene'),
    ...index.names('character'),
    ...index.names('var'),
    ...story.assets.map(({ name }) => name),
  ];
  throw new Refusal(`The story has no "${words}".${suggestion(kind ? rest : words, names)} ${FORMS}`);
}

function ofAsset({ kind, name, pose }: Asset): Target[] {
  if (kind === 'voice') throw new Refusal("A voice file goes by its line's id, and no line names it.");
  return [pose === undefined ? { kind, name } : { kind: 'pose', folder: name, name: pose }];
}

function spelt(kind: Target['kind'], name: string): Target[] {
  if (kind !== 'label' && kind !== 'parameter' && kind !== 'pose') return [{ kind, name }];
  const [, owner, own] = (kind === 'pose' ? /^([^/]+)\/([^/]+)$/ : /^([^.]+)\.([^.]+)$/).exec(name) ?? [];
  if (!owner || !own) return [];
  return [kind === 'pose' ? { kind, folder: owner, name: own } : { kind, scene: owner, name: own }];
}

function exists(story: Story, target: Target): boolean {
  const { kind, name } = target;
  if (kind === 'label') return !!story.scene(target.scene)?.labels.has(name);
  if (kind === 'parameter') return !!story.scene(target.scene)?.parameters.includes(name);
  if (kind === 'scene' || kind === 'character' || kind === 'variable') return !!story[kind](name);
  return filesOf(story, target).length > 0;
}
