import type { Cursor, Definition, Fix, Fold, Hover, NameAt, StorySymbol } from '../assist/answers.ts';
import { completionsAt } from '../assist/completion.ts';
import { fixesFor } from '../assist/fixes.ts';
import { formatting } from '../assist/format.ts';
import { hoverAt } from '../assist/hover.ts';
import { definitionsOf, nameAt } from '../assist/names.ts';
import { findSymbols, foldsIn, symbolsIn } from '../assist/symbols.ts';
import type { Revision } from '../rename.ts';
import type { Story } from '../story.ts';

export const assistQueries = {
  completions: completionsAt,
  hover: (story: Story, cursor: Cursor): { hover?: Hover } => ({ hover: hoverAt(story, cursor) }),
  hovers: (story: Story, cursors: Cursor[]): { hovers: Hover[] } => ({
    hovers: cursors.flatMap((cursor) => hoverAt(story, cursor) ?? []),
  }),
  nameAt: (story: Story, cursor: Cursor): { name?: NameAt } => ({ name: nameAt(story, cursor) }),
  definitions(story: Story, cursor: Cursor): { definitions: Definition[] } {
    const name = nameAt(story, cursor);
    return { definitions: name ? definitionsOf(story, name.target) : [] };
  },
  symbols: (story: Story, file: string): { symbols: StorySymbol[] } => ({ symbols: symbolsIn(story, file) }),
  findSymbols: (story: Story, text: string): { symbols: StorySymbol[] } => ({ symbols: findSymbols(story, text) }),
  folds: (story: Story, file: string): { folds: Fold[] } => ({ folds: foldsIn(story, file) }),
  formatted(story: Story, file: string): Revision {
    const hunks = formatting(story, file);
    return { edits: hunks.length > 0 ? [{ kind: 'patch', file, hunks }] : [] };
  },
  fixes: (story: Story, file: string, line: number, lastLine?: number): { fixes: Fix[] } => ({
    fixes: fixesFor(story, file, line, lastLine),
  }),
};
