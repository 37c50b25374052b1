import { fileKey } from '../project/paths.ts';
import type { Location } from './answers.ts';
import { assetReference } from './assets.ts';
import { accessOf, isParameter, visitPlaces, visitValueNames, wayTo, type Edge, type Topic } from './facts.ts';
import { bareLine } from './lines.ts';
import type { Name, Span, Statement } from './nodes.ts';
import { declared, type Section } from './section.ts';
import type { Story } from './story.ts';

/** Anything that has a name. A `sprite` is a whole folder of poses. */
export type Target =
  | { kind: 'scene' | 'character' | 'variable'; name: string }
  | { kind: 'label' | 'parameter'; scene: string; name: string }
  | { kind: 'background' | 'music' | 'sound' | 'sprite'; name: string }
  | { kind: 'pose'; folder: string; name: string };

/** Whether it goes by the name of a file or a folder, which need be no identifier. */
export function isFile({ kind }: Target): boolean {
  return kind === 'background' || kind === 'music' || kind === 'sound' || kind === 'sprite' || kind === 'pose';
}

type Role = 'declaration' | Edge['kind'];

/** Its span is the name alone, with its quotes if it has any. A line that shows a character refers to their folder. */
export interface Reference extends Location, Span {
  role: Role;
  scene?: string;
}

/** A reference with the nodes that it was found in. */
export interface Mention extends Reference {
  section: Section;
  statement: Statement;
}

type Tell = (section: Section, statement: Statement, span: Span, role: Role) => void;

export const USED = { scene: 'used-scene', variable: 'used-variable', character: 'used-figure' } as const;

/** How many uses each section has. Where the index knows, none of them is visited. */
export function usesPerSection(story: Story, target: Target): [section: Section, count: number][] {
  const { kind, name } = target;
  if (kind === 'scene' || kind === 'variable' || kind === 'character')
    return story.view.index.facts(USED[kind], name.normalize()).map(({ section, edges }) => [section, edges!.length]);
  const uses = referencesTo(story, target).filter(({ role }) => role !== 'declaration');
  return [...Map.groupBy(uses, ({ section }) => section)].map(([section, { length }]) => [section, length]);
}

/**
 * In story order. It follows the index, so it costs no more than there are references. Uses in a section that is not
 * needed may be left out.
 */
export function referencesTo(
  story: Story,
  target: Target,
  isNeeded: (section: Section) => boolean = () => true,
): Mention[] {
  const byFile = new Map<string, Mention[]>();
  search(story, { ...target, name: target.name.normalize() }, isNeeded, (section, statement, { from, to }, role) => {
    const { file, scene } = section;
    const line = section.line + statement.line + 1;
    const mention = { file, line, from, to, role, scene: scene?.name, section, statement };
    if (!byFile.get(file)?.push(mention)) byFile.set(file, [mention]);
  });
  const mentions: Mention[] = [];
  for (const file of story.files()) {
    for (const mention of byFile.get(file)?.sort((a, b) => a.line - b.line || a.from - b.from) ?? [])
      mentions.push(mention);
  }
  return mentions;
}

export function declarationsOf(story: Story, target: Target): Mention[] {
  return referencesTo(story, target, () => false).filter(({ role }) => role === 'declaration');
}

function search(story: Story, target: Target, isNeeded: (section: Section) => boolean, tell: Tell): void {
  const { index, assets } = story.view;
  const { name } = target;
  const isNamed = (written: Name | undefined): written is Name => !!written && fileKey(written.text) === fileKey(name);
  const drawingFrom = (topic: Topic, folder: string): string[] =>
    [...index.names(topic)].filter((figure) => fileKey(story.spriteFolder(figure)) === fileKey(folder));
  const declarations = (kind: 'scene' | 'character' | 'var'): void => {
    for (const { section, statement } of index.facts(kind, name))
      tell(section, statement, declared(statement, kind)!, 'declaration');
  };
  const follow = (topic: Topic, key: string, visit: Tell): void => {
    for (const { section, edges = [] } of index.facts(topic, key))
      if (isNeeded(section)) for (const { statement, span, kind } of edges) visit(section, statement, span, kind);
  };

  switch (target.kind) {
    case 'scene':
      declarations('scene');
      return follow('used-scene', name, partOfPlace(/^[^\s.]+/, tell));
    case 'character':
      declarations('character');
      return follow('used-figure', name, tell);
    case 'variable':
      declarations('var');
      return follow('used-variable', name, tell);
    case 'label': {
      const home = target.scene.normalize();
      const facts = [...index.facts('scene', home), ...index.facts('used-scene', home)];
      const tellLabel = partOfPlace(/[^\s.]+$/, tell);
      for (const section of new Set(facts.map((fact) => fact.section))) {
        const own = section.scene?.name;
        for (const statement of own === home ? section.all : []) {
          const label = declared(statement, 'label');
          if (label?.text === name) tell(section, statement, label, 'declaration');
        }
        visitPlaces(section, (place, statement) => {
          if ((place.scene ?? own) === home && place.label === name)
            tellLabel(section, statement, place, wayTo(statement, place));
        });
      }
      return;
    }
    case 'parameter':
      for (const { section, statement: head } of index.facts('scene', target.scene.normalize())) {
        if (head.kind !== 'scene') continue;
        for (const each of head.parameters) if (each.text === name) tell(section, head, each, 'declaration');
        visitValueNames(section, (written, statement, span) => {
          if (written === name && isParameter(name, section, statement))
            tell(section, statement, span, accessOf(statement, span));
        });
      }
      return;
    case 'sprite':
      for (const owner of drawingFrom('character', name)) {
        for (const { section, statement } of index.facts('character', owner))
          if (statement.kind === 'character') tell(section, statement, statement.sprites ?? statement.name, 'use');
      }
      for (const figure of drawingFrom('used-figure', name)) {
        follow('used-figure', figure, (section, statement, span, role) => {
          if (statement.kind !== 'dialogue' || statement.pose) tell(section, statement, span, role);
        });
      }
      return;
    default: {
      const shown = target.kind === 'pose' ? drawingFrom('used-figure', target.folder) : [];
      const ambience = assets.find('ambience', name)?.kind ?? 'sound';
      for (const key of index.names('used-asset')) {
        const use = assetReference(index.facts('used-asset', key)[0]!.statement)!;
        const isUse =
          use.kind === 'sprite'
            ? shown.includes(use.name.text) && isNamed(use.pose)
            : (use.kind === 'ambience' ? ambience : use.kind) === target.kind && isNamed(use.name);
        if (!isUse) continue;
        follow('used-asset', key, (section, statement) => {
          const written = assetReference(statement)!;
          tell(section, statement, written.pose ?? written.name, 'use');
        });
      }
    }
  }
}

/** Names are held in NFC, so only the line knows how long the scene and the label of a place were written. */
function partOfPlace(part: RegExp, tell: Tell): Tell {
  return (section, statement, place, role) => {
    const found = part.exec(bareLine(section.lines[statement.line]!).slice(place.from, place.to))!;
    const from = place.from + found.index;
    tell(section, statement, { from, to: from + found[0].length }, role);
  };
}
