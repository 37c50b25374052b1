import { ChangeSet } from '@codemirror/state';
import type { Lines, Sheet } from './blocks.ts';
import { difference } from './prose.ts';

/** What an operation on cards changes, and where the writer is afterwards. */
export interface Outcome {
  changes: ChangeSet;
  line: number;
  /** The caret's place in the card's words. Their end, if absent. */
  offset?: number;
}

/** Changes only the bytes that differ. */
export function rewrite({ text }: Sheet, line: number, written: string): Outcome {
  const old = text.line(line);
  const { from, to, insert } = difference(old.text, written);
  return { changes: ChangeSet.of({ from: old.from + from, to: old.from + to, insert }, text.length), line };
}

/** After line 0 is at the top. */
export function insertAfter({ text }: Sheet, line: number, lines: readonly string[]): Outcome {
  const insert = lines.join('\n');
  const change = line ? { from: text.line(line).to, insert: `\n${insert}` } : { from: 0, insert: `${insert}\n` };
  return { changes: ChangeSet.of(change, text.length), line: line + 1 };
}

export function dropLines({ text }: Sheet, { first, last }: Lines): Outcome {
  const [{ from }, { to }] = [text.line(first), text.line(last)];
  const change = last < text.lines ? { from, to: to + 1 } : { from: Math.max(0, from - 1), to };
  return { changes: ChangeSet.of(change, text.length), line: Math.max(1, first - 1) };
}

/** Two operations as one. The second works on what the first leaves, and says where the writer ends up. */
export function chain(sheet: Sheet, { changes }: Outcome, next: (sheet: Sheet) => Outcome): Outcome {
  const second = next({ ...sheet, text: changes.apply(sheet.text) });
  return { ...second, changes: changes.compose(second.changes) };
}
