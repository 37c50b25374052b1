import { indentService, indentUnit } from '@codemirror/language';
import type { Extension, Text } from '@codemirror/state';
import { stepOf } from '../../shared/cards/blocks.ts';
import { OPENERS } from '../../shared/story/kinds.ts';
import type { Parser } from '../../shared/story/parser.ts';

/** A new line starts where the last one did, or a step further in under a line that opens a block. */
export function autoIndent(parser: Parser, doc: Text): Extension {
  return [
    indentUnit.of(stepOf(doc)),
    indentService.of((context, position) => {
      const above = context.lineAt(position, -1).text;
      return context.lineIndent(position, -1) + (OPENERS.has(parser.parseLine(above).kind) ? context.unit : 0);
    }),
  ];
}
