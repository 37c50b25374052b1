import type { Asset } from '../../project/paths.ts';
import type { Location } from '../answers.ts';
import { assetReference } from '../assets.ts';
import { figureOf, isParameter, visitPlaces, visitValueNames } from '../facts.ts';
import { bareLine } from '../lines.ts';
import type { Name, Span, Statement } from '../nodes.ts';
import { declarationsOf, isFile, type Target } from '../references.ts';
import { declared, type Placed, type Section } from '../section.ts';
import type { Story } from '../story.ts';
import type { Cursor, Definition, NameAt } from './answers.ts';

export function sectionAt(story: Story, { file, line }: Location): Section | undefined {
  return story.sections(file).findLast((section) => section.line < line);
}

export function statementAt(story: Story, at: Location): Placed | undefined {
  const section = sectionAt(story, at);
  const statement = section?.all.find(({ line }) => section.line + line + 1 === at.line);
  return section && statement && { section, statement };
}

/** The name that the cursor is in, or at either end of. */
export function nameAt(story: Story, cursor: Cursor): NameAt | undefined {
  const { file, line, column } = cursor;
  const placed = statementAt(story, cursor);
  const name = placed && namesIn(story, placed).find(({ from, to }) => from <= column && column <= to);
  return name && { file, line, ...name };
}

export function definitionsOf(story: Story, target: Target): Definition[] {
  if (isFile(target)) {
    const asset = assetFor(story, target);
    return asset ? [{ file: asset.file, line: 1, from: 0, to: 0 }] : [];
  }
  return declarationsOf(story, target).map(({ file, line, from, to }) => ({ file, line, from, to }));
}

/** The file that stands for a name: for a character, their resting pose. */
export function assetFor(story: Story, target: Target): Asset | undefined {
  const { kind, name } = target;
  if (kind === 'pose') return story.asset('sprite', target.folder, name);
  if (kind === 'character') return story.asset('sprite', story.spriteFolder(name));
  const isAsset = kind === 'background' || kind === 'music' || kind === 'sound' || kind === 'sprite';
  return isAsset ? story.asset(kind, name) : undefined;
}

/** The names that could stand in place of this one. */
export function namesLike(story: Story, target: Target): string[] {
  const { index, assets } = story.view;
  switch (target.kind) {
    case 'scene':
    case 'character':
      return [...index.names(target.kind)];
    case 'variable':
      return [...index.names('var')];
    case 'label':
      return [...(story.scene(target.scene)?.labels ?? [])];
    case 'parameter':
      return [...(story.scene(target.scene)?.parameters ?? [])];
    case 'pose':
      return [...new Set(assets.named('sprite', target.folder).map(({ pose }) => pose!))];
    default:
      return [...new Set(assets.names(target.kind))];
  }
}

function namesIn(story: Story, { section, statement }: Placed): (Span & { target: Target })[] {
  const names: (Span & { target: Target })[] = [];
  const add = ({ from, to }: Span, target: Target): unknown => names.push({ from, to, target });
  const plain = (name: Name | undefined, kind: 'scene' | 'character' | 'variable' | 'sprite'): unknown =>
    name && add(name, { kind, name: name.text });
  const own = section.scene?.name ?? '';

  plain(declared(statement, 'scene'), 'scene');
  plain(declared(statement, 'character'), 'character');
  plain(declared(statement, 'var'), 'variable');
  const label = declared(statement, 'label');
  if (label) add(label, { kind: 'label', scene: own, name: label.text });
  if (statement.kind === 'character') plain(statement.sprites, 'sprite');
  for (const parameter of statement.kind === 'scene' ? statement.parameters : [])
    add(parameter, { kind: 'parameter', scene: own, name: parameter.text });

  const figure = figureOf(statement);
  plain(figure, figure && (statement.kind === 'dialogue' || story.character(figure.text)) ? 'character' : 'sprite');
  const asset = assetIn(story, statement);
  if (asset) names.push(asset);

  visitValueNames(section, (name, user, span) => {
    if (user !== statement) return;
    add(span, isParameter(name, section, user) ? { kind: 'parameter', scene: own, name } : { kind: 'variable', name });
  });
  visitPlaces(section, (place, user) => {
    if (user !== statement) return;
    const { from, to, scene, label: name } = place;
    const dot = name === undefined ? to : bareLine(section.lines[user.line]!).indexOf('.', from);
    if (scene !== undefined) add({ from, to: dot }, { kind: 'scene', name: scene });
    if (name !== undefined) add({ from: dot + 1, to }, { kind: 'label', scene: scene ?? own, name });
  });
  return names;
}

function assetIn(story: Story, statement: Statement): (Span & { target: Target }) | undefined {
  const use = assetReference(statement);
  if (!use || use.kind === 'voice') return undefined;
  const { from, to, text: name } = use.pose ?? use.name;
  if (use.kind === 'sprite')
    return use.pose && { from, to, target: { kind: 'pose', folder: story.spriteFolder(use.name.text), name } };
  const heard = story.asset('ambience', name)?.kind === 'music' ? 'music' : 'sound';
  return { from, to, target: { kind: use.kind === 'ambience' ? heard : use.kind, name } };
}
