import type { Text } from '@codemirror/state';
import { z } from 'zod';
import { Refusal } from '../../shared/refusal.ts';
import { fit, ROOM, startOf, type Output } from './results.ts';

const MAX_TEXT_LENGTH = 1_000_000;

/** Text from an agent, with its line ends as the shown text has them. */
export const givenText = z
  .string()
  .max(MAX_TEXT_LENGTH)
  .overwrite((text) =>
    text
      .replace(/^\uFEFF/, '')
      .replace(/\r\n?/g, '\n')
      .toWellFormed(),
  );

export const lineNumber = z.int().min(1).optional();
export const range = z.object({ from: lineNumber, to: lineNumber, column: z.int().min(0).optional() });

/** Whole lines, counted from 1, for as long as they fit. Only a line too long to fit alone is cut, at a column. */
export function excerpt(
  text: Text,
  { from = 1, to = Infinity, column = 0 }: z.output<typeof range>,
  room = ROOM,
): Output {
  if (from > text.lines) throw new Refusal(`There is no line ${from}: the file has ${text.lines}.`);
  if (to < from) throw new Refusal(`The range ends at line ${to}, before it starts at ${from}.`);
  const last = Math.min(to, text.lines);
  const first = text.line(from).text.slice(column);
  const start = startOf(first, room - 3);
  if (start !== first) {
    const more = `This line goes on. Read again with from ${from} and column ${column + start.length}.`;
    return { from, to: from, lines: text.lines, text: start, more };
  }
  const shown = fit(linesOf(first, text, from + 1, last), room);
  const next = from + shown.length;
  return {
    from,
    to: next - 1,
    lines: text.lines,
    text: shown.join('\n'),
    ...(next <= last && { more: `Read again with from ${next} for the rest.` }),
  };
}

function* linesOf(first: string, text: Text, from: number, last: number): Generator<string> {
  yield first;
  for (let line = from; line <= last; line++) yield text.line(line).text;
}

export function withFinalNewline(text: string): string {
  return text === '' || text.endsWith('\n') ? text : `${text}\n`;
}
