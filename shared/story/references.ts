import { fileKey } from '../project/paths.ts';
import type { Location } from './answers.ts';
import { assetReference } from './assets.ts';
import { figureOf, isParameter, visitPlaces, visitValueNames, type Topic } from './facts.ts';
import { bareLine } from './lines.ts';
import type { Name, Place, Span, Statement } from './nodes.ts';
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

export type Role = 'declaration' | 'read' | 'write' | 'jump' | 'call' | 'use';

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

type Tell = (statement: Statement, span: Span, role: Role) => void;

/** The sections that the index points to, and how to read one. */
interface Search {
  sections: Section[];
  read: (section: Section, tell: Tell) => void;
}

/** In story order. It reads only the scenes that hold one. */
export function referencesTo(story: Story, target: Target): Mention[] {
  const { sections, read } = searchFor(story, { ...target, name: target.name.normalize() });
  const byFile = Map.groupBy(new Set(sections), ({ file }) => file);
  const inOrder = story.files().flatMap((file) => byFile.get(file)?.sort((a, b) => a.line - b.line) ?? []);
  const mentions: Mention[] = [];
  for (const section of inOrder) {
    const [{ file }, scene, top] = [section, section.scene?.name, section.line + 1];
    const found: Mention[] = [];
    read(section, (statement, { from, to }, role) => {
      found.push({ file, line: top + statement.line, from, to, role, scene, section, statement });
    });
    for (const mention of found.sort((a, b) => a.line - b.line || a.from - b.from)) mentions.push(mention);
  }
  return mentions;
}

function searchFor(story: Story, target: Target): Search {
  const { index, assets } = story.view;
  const { name } = target;
  const telling = (topic: Topic, key: string): Section[] => index.facts(topic, key).map(({ section }) => section);
  const isNamed = (written: Name | undefined): written is Name => !!written && fileKey(written.text) === fileKey(name);
  const drawingFrom = (topic: Topic, folder: string): string[] =>
    [...index.names(topic)].filter((figure) => fileKey(story.spriteFolder(figure)) === fileKey(folder));
  const usingAsset = (isUse: (statement: Statement) => boolean): Section[] =>
    [...index.names('used-asset')].flatMap((key) =>
      isUse(index.facts('used-asset', key)[0]!.statement) ? telling('used-asset', key) : [],
    );
  const declarations = (kind: 'scene' | 'label' | 'character' | 'var', section: Section, tell: Tell): void => {
    for (const statement of section.all) {
      const written = 'name' in statement && declared(statement, kind);
      if (written && written.text === name) tell(statement, written, 'declaration');
    }
  };
  const values = (areParameters: boolean, section: Section, tell: Tell): void =>
    visitValueNames(section, (written, statement, span) => {
      if (written !== name || isParameter(name, section, statement) !== areParameters) return;
      tell(statement, span, 'variable' in statement && statement.variable === span ? 'write' : 'read');
    });

  switch (target.kind) {
    case 'scene':
      return {
        sections: [...telling('scene', name), ...telling('used-scene', name)],
        read(section, tell) {
          declarations('scene', section, tell);
          places(section, 'scene', tell, ({ scene }) => scene === name);
        },
      };
    case 'label': {
      const home = target.scene.normalize();
      return {
        sections: [...telling('scene', home), ...telling('used-scene', home)],
        read(section, tell) {
          const own = section.scene?.name;
          if (own === home) declarations('label', section, tell);
          places(section, 'label', tell, ({ scene = own, label }) => scene === home && label === name);
        },
      };
    }
    case 'character':
      return {
        sections: [...telling('character', name), ...telling('used-figure', name)],
        read(section, tell) {
          declarations('character', section, tell);
          figures(section, new Set([name]), tell);
        },
      };
    case 'variable':
      return {
        sections: [...telling('var', name), ...telling('used-variable', name)],
        read(section, tell) {
          declarations('var', section, tell);
          values(false, section, tell);
        },
      };
    case 'parameter':
      return {
        sections: telling('scene', target.scene.normalize()),
        read(section, tell) {
          const head = section.all[0]!;
          const parameters = head.kind === 'scene' ? head.parameters : [];
          for (const each of parameters) if (each.text === name) tell(head, each, 'declaration');
          values(true, section, tell);
        },
      };
    case 'sprite': {
      const [owners, shown] = [drawingFrom('character', name), new Set(drawingFrom('used-figure', name))];
      return {
        sections: [
          ...owners.flatMap((owner) => telling('character', owner)),
          ...[...shown].flatMap((figure) => telling('used-figure', figure)),
        ],
        read(section, tell) {
          for (const statement of section.statements) {
            if (statement.kind === 'character' && owners.includes(statement.name.text))
              tell(statement, statement.sprites ?? statement.name, 'use');
          }
          figures(section, shown, (statement, ...rest) => {
            if (statement.kind !== 'dialogue' || statement.pose) tell(statement, ...rest);
          });
        },
      };
    }
    default: {
      const shown = target.kind === 'pose' ? drawingFrom('used-figure', target.folder) : [];
      const ambience = assets.find('ambience', name)?.kind ?? 'sound';
      const nameIn = (statement: Statement): Name | undefined => {
        const use = assetReference(statement);
        if (use?.kind === 'sprite') return shown.includes(use.name.text) && isNamed(use.pose) ? use.pose : undefined;
        return (use?.kind === 'ambience' ? ambience : use?.kind) === target.kind && isNamed(use?.name)
          ? use.name
          : undefined;
      };
      return {
        sections: usingAsset((statement) => nameIn(statement) !== undefined),
        read(section, tell) {
          for (const statement of section.all) {
            const written = nameIn(statement);
            if (written) tell(statement, written, 'use');
          }
        },
      };
    }
  }
}

function figures(section: Section, names: ReadonlySet<string>, tell: Tell): void {
  for (const statement of section.all) {
    const figure = figureOf(statement);
    if (figure && names.has(figure.text)) tell(statement, figure, 'use');
  }
}

function places(section: Section, part: 'scene' | 'label', tell: Tell, isWanted: (place: Place) => boolean): void {
  visitPlaces(section, (place, statement) => {
    if (!isWanted(place)) return;
    // Names are held in NFC, so only the line knows how long they were written.
    const written = bareLine(section.lines[statement.line]!).slice(place.from, place.to);
    const found = (part === 'scene' ? /^[^\s.]+/ : /[^\s.]+$/).exec(written)!;
    const from = place.from + found.index;
    const role = 'place' in statement && statement.place === place ? statement.kind : 'read';
    tell(statement, { from, to: from + found[0].length }, role);
  });
}
