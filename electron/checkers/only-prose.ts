import { setImmediate } from 'node:timers/promises';
import type { Text } from '@codemirror/state';
import type { Parser } from '../../shared/story/parser.ts';
import { proseOf, visitProse } from '../../shared/story/walk.ts';

const LINES_AT_A_TIME = 200;

/** A chapter's lines with spaces in place of all but the prose, so that every word keeps its position. */
export async function onlyProse(text: Text, parser: Parser): Promise<string[]> {
  const lines: string[] = [];
  for (const line of text.iterLines()) {
    let kept = '';
    visitProse(proseOf(parser.parseLine(line)) ?? [], ({ kind, from, to }) => {
      if (kind === 'text') kept = kept.padEnd(from) + line.slice(from, to).replace(/\\(.)/g, ' $1');
    });
    if (lines.push(kept) % LINES_AT_A_TIME === 0) await setImmediate();
  }
  return lines;
}
