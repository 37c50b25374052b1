import { ChangeSet, type Text } from '@codemirror/state';
import { Refusal } from '../refusal.ts';
import type { Edit } from './change.ts';

/** A replacement in a file's shown text, as plain data that can leave the worker. Lines count from 1, columns from 0. */
export interface TextEdit {
  file: string;
  line: number;
  from: number;
  /** The line that `to` is a column of, if it is a later one. */
  toLine?: number;
  to: number;
  insert: string;
}

/** One edit for each file. `textOf` gives a file's text at the version that the replacements were worked out on. */
export function editsOf(replacements: readonly TextEdit[], textOf: (file: string) => Text | undefined): Edit[] {
  return [...Map.groupBy(replacements, ({ file }) => file)].map(([file, inFile]) => {
    const text = textOf(file);
    if (!text) throw new Refusal(`There is no ${file} in this project.`);
    const specs = inFile.map(({ line, from, toLine = line, to, insert }) => ({
      from: text.line(line).from + from,
      to: text.line(toLine).from + to,
      insert,
    }));
    return { kind: 'edit', file, changes: ChangeSet.of(specs, text.length) };
  });
}

/** One line with some of its parts replaced. */
export function replacedIn(line: string, parts: readonly Pick<TextEdit, 'from' | 'to' | 'insert'>[]): string {
  return parts
    .toSorted((a, b) => b.from - a.from)
    .reduce((text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to), line);
}
