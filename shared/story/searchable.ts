import { shownLine } from '../project/stored-line.ts';
import type { Prose, Statement } from './nodes.ts';
import type { Section } from './section.ts';

/** What stands around a run of text, which decides how a replacement is spelled there. */
export type Setting = 'raw' | 'prose' | 'alternative' | 'quotes';

/** Text that no match may run out of: a whole line, or the words between two pieces of markup. */
export interface Run {
  /** From 0. */
  line: number;
  column: number;
  /** Where it starts in the joined text. */
  start: number;
  setting: Setting;
}

/** Runs joined into one string, so that a search is one pass over it. */
export class Searchable {
  readonly text: string;
  readonly runs: Run[] = [];

  constructor(pieces: Iterable<Piece>) {
    const texts: string[] = [];
    let start = 0;
    for (const { text, line, column, setting } of pieces) {
      this.runs.push({ line, column, start, setting });
      texts.push(text);
      start += text.length + 1;
    }
    this.text = texts.join('\n');
  }

  /** Visits each match of a global pattern, with its offsets in its run. */
  each(pattern: RegExp, visit: (run: Run, from: number, to: number) => void): void {
    let index = 0;
    for (let match = pattern.exec(this.text); match; match = pattern.exec(this.text)) {
      while ((this.runs[index + 1]?.start ?? Infinity) <= match.index) index++;
      const run = this.runs[index]!;
      visit(run, match.index - run.start, pattern.lastIndex - run.start);
    }
  }
}

type Piece = Omit<Run, 'start'> & { text: string };

/** The column of an offset in a run. In prose an escaped character takes two. */
export function columnOf({ column, setting }: Run, offset: number, line: string): number {
  if (setting === 'raw') return column + offset;
  while (offset-- > 0) column += line[column] === '\\' ? 2 : 1;
  return column;
}

export function wholeLines(lines: readonly string[]): Searchable {
  return new Searchable(lines.map((text, line) => ({ text, line, column: 0, setting: 'raw' })));
}

export const scriptOf = cached(({ lines }) => wholeLines(lines.map((line) => shownLine(line))));

/** Only the words that a reader sees: no names, keywords, markup or expressions. */
export const storyTextOf = cached(({ all }) => new Searchable(all.flatMap(wordsOf)));

function cached(make: (section: Section) => Searchable): (section: Section) => Searchable {
  const made = new WeakMap<Section, Searchable>();
  return (section) => made.get(section) ?? made.set(section, make(section)).get(section)!;
}

function wordsOf(statement: Statement): Piece[] {
  const { line } = statement;
  const within = (prose: Prose, setting: Setting): Piece[] =>
    prose.flatMap((part) => {
      if (part.kind === 'text') return { text: part.text, line, column: part.from, setting };
      if (part.kind === 'style') return within(part.parts, setting);
      if (part.kind === 'branch') return within([...part.whenTrue, ...part.whenFalse], setting);
      return part.kind === 'variation' ? within(part.alternatives.flat(), 'alternative') : [];
    });
  if ('prose' in statement) return within(statement.prose, 'prose');
  if (statement.kind === 'ask') return within(statement.prompt, 'quotes');
  return statement.kind === 'character' ? within(statement.shownName ?? [], 'quotes') : [];
}
