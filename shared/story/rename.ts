import type { Edit } from '../project/change.ts';
import type { Hunk } from '../project/hunks.ts';
import { fileKey, kindOf, type Asset } from '../project/paths.ts';
import { readLine, writeLine } from '../project/stored-line.ts';
import { replacedIn } from '../project/text-edit.ts';
import type { Location } from './answers.ts';
import { bareLine } from './lines.ts';
import type { Span } from './nodes.ts';
import { renamedBeside, type Beside, type Rewording } from './rename-beside.ts';
import { checkRename } from './rename-rules.ts';
import { isFile, referencesTo, type Mention, type Target } from './references.ts';
import type { Placed } from './section.ts';
import { assetName } from './spelling.ts';
import type { Story } from './story.ts';

/** One change to a story. Where `start` is set, the manifest must name that scene. */
export interface Revision {
  edits: Edit[];
  start?: string;
  rewordings?: Rewording[];
}

type Replacement = Placed & Span & { insert: string };

/**
 * All that a rename changes, or a Refusal. Of several declarations of one name, the one `at` a line is renamed alone.
 * It works on stored lines, so that no id depends on a guess at which line is which.
 */
export function renamed(story: Story, target: Target, wish: string, at?: Location, beside?: Beside): Revision {
  const [name, to] = [target.name.normalize(), wish.normalize()];
  if (to === name) return { edits: [] };
  let mentions = referencesTo(story, target);
  const declarations = mentions.filter(({ role }) => role === 'declaration');
  const isAlone = at !== undefined && declarations.length > 1;
  if (isAlone) mentions = declarations.filter(({ file, line }) => file === at.file && line === at.line);
  const files = filesOf(story, target);
  checkRename(story, { ...target, name }, to, mentions, files);

  const replacements = mentions.flatMap((mention) => respelt(story, target, mention, to));
  if (target.kind === 'character' && files.length > 0) {
    const borrowers = referencesTo(story, { kind: 'sprite', name }).filter(
      ({ statement }) => statement.kind === 'character' && statement.sprites,
    );
    for (const mention of borrowers) replacements.push(replacing(mention, assetName(to)));
  }
  // A derived id hangs on its scene's name.
  const renamedScenes = target.kind === 'scene' ? mentions.filter(({ role }) => role === 'declaration') : [];
  const moves = files.map(({ file }): Edit => ({ kind: 'rename', file, to: pathFor(file, target, to) }));
  return {
    edits: [...patches(replacements, renamedScenes), ...moves],
    start: target.kind === 'scene' && !isAlone && story.start === name ? to : undefined,
    rewordings: beside && !isAlone ? renamedBeside(story, { ...target, name }, to, beside) : undefined,
  };
}

/** The files that go by the name. */
export function filesOf(story: Story, target: Target): readonly Asset[] {
  const { assets } = story.view;
  switch (target.kind) {
    case 'background':
    case 'music':
    case 'sound':
    case 'sprite':
      return assets.named(target.kind, target.name);
    case 'pose':
      return assets.named('sprite', target.folder).filter(({ pose }) => fileKey(pose!) === fileKey(target.name));
    case 'character':
      return story.character(target.name.normalize())?.sprites ? [] : assets.named('sprite', target.name);
    default:
      return [];
  }
}

function pathFor(file: string, { kind }: Target, to: string): string {
  const parts = file.split('/');
  if (kindOf(file) === 'sprite' && kind !== 'pose') return parts.with(-2, to).join('/');
  return parts.with(-1, to + file.slice(file.lastIndexOf('.'))).join('/');
}

function respelt(story: Story, target: Target, mention: Mention, to: string): Replacement[] {
  const { statement, section } = mention;
  const inPlace = replacing(mention, isFile(target) ? assetName(to) : to);
  if (target.kind !== 'sprite') return [inPlace];
  // A character keeps their name, and says where their sprites are unless the two are the same.
  if (statement.kind === 'character') {
    if (!statement.sprites)
      return [{ ...inPlace, from: statement.to, to: statement.to, insert: ` sprites ${inPlace.insert}` }];
    if (statement.name.text !== to) return [inPlace];
    const before = bareLine(section.lines[statement.line]!).slice(0, mention.from);
    return [{ ...inPlace, from: before.search(/\s*sprites\s*$/), insert: '' }];
  }
  const isProp = (statement.kind === 'show' || statement.kind === 'hide') && !story.character(statement.name.text);
  return isProp ? [inPlace] : [];
}

function replacing({ section, statement, from, to }: Mention, insert: string): Replacement {
  return { section, statement, from, to, insert };
}

/** Writes out the id of each line that changes, and of each line in the scenes that `heads` open. */
function patches(replacements: readonly Replacement[], heads: readonly Mention[]): Edit[] {
  const parts = Map.groupBy(replacements, ({ statement }) => statement);
  const pinned = heads.flatMap(({ section }) =>
    section.all.flatMap((statement) => (statement.id ? { section, statement } : [])),
  );
  const lines = new Map([...replacements, ...pinned].map(({ section, statement }) => [statement, section]));
  return [...Map.groupBy(lines, ([, { file }]) => file)].map(([file, inFile]) => {
    const hunks = inFile.flatMap(([statement, section]): Hunk[] => {
      const stored = section.lines[statement.line]!;
      const before = readLine(stored);
      const shown = replacedIn(before.shown, parts.get(statement) ?? []);
      if (shown === before.shown && before.id) return [];
      const added = writeLine({ ...before, shown, id: statement.id });
      return [{ line: section.line + statement.line, removed: [stored], added: [added] }];
    });
    return { kind: 'patch', file, hunks: hunks.sort((a, b) => a.line - b.line) };
  });
}
