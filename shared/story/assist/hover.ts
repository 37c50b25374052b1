import { counted } from '../../counted.ts';
import { shownLine } from '../../project/stored-line.ts';
import { declarationsOf, usesPerSection } from '../references.ts';
import type { Story } from '../story.ts';
import type { Cursor, Hover, NameAt } from './answers.ts';
import { assetFor, nameAt } from './names.ts';
import { DECLARATIONS, FUNCTIONS, STATEMENTS } from './vocabulary.ts';

const MEANINGS = new Map(Object.entries({ ...DECLARATIONS, ...STATEMENTS, ...FUNCTIONS }));

export function hoverAt(story: Story, cursor: Cursor): Hover | undefined {
  const name = nameAt(story, cursor);
  return name ? aboutName(story, name) : aboutWord(story, cursor);
}

function aboutName(story: Story, { target, from, to }: NameAt): Hover | undefined {
  const counts = usesPerSection(story, target);
  const uses = counts.reduce((sum, [, count]) => sum + count, 0);
  const usage = uses > 0 ? `Used ${counted(uses, 'time')} in ${counted(counts.length, 'scene')}` : 'Not used';
  const asset = assetFor(story, target)?.file;
  const [declaration] = declarationsOf(story, target);
  if (!declaration) {
    return asset ? { from, to, heading: `${target.kind} ${target.name}`, details: [asset, usage], asset } : undefined;
  }
  const { section, statement, file, line } = declaration;
  const heading = shownLine(section.lines[statement.line]!).trim();
  const above = target.kind === 'scene' ? story.sections(file).findLast((each) => each.line < section.line) : undefined;
  const details = [above?.closingComment ?? '', `${file}, line ${line}`, usage].filter(Boolean);
  return { from, to, heading, details, asset };
}

function aboutWord(story: Story, { file, line, column }: Cursor): Hover | undefined {
  const text = shownLine(story.lines(file)?.[line - 1] ?? '');
  const token = story.parser.highlight(text).find(({ from, to }) => from <= column && column < to);
  if (token?.type !== 'keyword' && token?.type !== 'function') return undefined;
  const heading = text.slice(token.from, token.to);
  const meaning = MEANINGS.get(heading);
  return meaning ? { from: token.from, to: token.to, heading, details: [meaning] } : undefined;
}
