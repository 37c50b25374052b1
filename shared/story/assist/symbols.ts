import { bareLine } from '../lines.ts';
import type { Statement } from '../nodes.ts';
import { declared, type Section } from '../section.ts';
import type { Story } from '../story.ts';
import type { Fold, LineToken, StorySymbol } from './answers.ts';
import { matching } from './completion.ts';

const MAX_SYMBOLS = 200;
const KINDS = [
  ['scene', 'scene'],
  ['label', 'label'],
  ['character', 'character'],
  ['var', 'variable'],
] as const;

const declarers = new WeakMap<Section, Statement[]>();

export function symbolsIn(story: Story, file?: string): StorySymbol[] {
  return story.sections(file).flatMap((section) => {
    if (!declarers.has(section)) {
      const declaring = section.all.filter((statement) => KINDS.some(([keyword]) => declared(statement, keyword)));
      declarers.set(section, declaring);
    }
    return declarers.get(section)!.map((statement): StorySymbol => {
      const [keyword, kind] = KINDS.find(([each]) => declared(statement, each))!;
      const { text: name, from, to } = declared(statement, keyword)!;
      const scene = kind === 'label' ? section.scene?.name : undefined;
      return { name, kind, file: section.file, from, to, scene, ...extentOf(section, statement) };
    });
  });
}

export function findSymbols(story: Story, text: string): StorySymbol[] {
  return matching(symbolsIn(story), text, ({ name }) => name).slice(0, MAX_SYMBOLS);
}

export function foldsIn(story: Story, file: string): Fold[] {
  return story
    .sections(file)
    .flatMap((section) => section.all.flatMap((each) => (each.body.length > 0 ? extentOf(section, each) : [])));
}

/** Of stored lines, so ids have tokens too. */
export function tokensIn(story: Story, file: string, first = 1, last = Infinity): LineToken[] {
  return (story.lines(file) ?? [])
    .slice(first - 1, last)
    .flatMap((text, at) => story.parser.highlight(bareLine(text)).map((token) => ({ ...token, line: first + at })));
}

/** The lines of a statement and of all that is indented under it. */
export function extentOf(section: Section, statement: Statement): Fold {
  let last = statement;
  while (last.body.length > 0) last = last.body.at(-1)!;
  return { line: section.line + statement.line + 1, lastLine: section.line + last.line + 1 };
}
