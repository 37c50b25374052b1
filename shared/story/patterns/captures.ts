import { shownLine } from '../../project/stored-line.ts';
import { bareLine, indentOf } from '../lines.ts';
import type { Expression, Span, Statement, Value } from '../nodes.ts';
import type { Section } from '../section.ts';
import type { Hole } from './holes.ts';
import { bareSpan } from './precedence.ts';

/** What a metavariable matched: statements, a stretch of one line, or a value that has no node of its own. */
export type Capture = { hole: Hole } & (
  { statements: readonly Statement[] } | { line: number; span: Span; expression?: Expression } | { value: Value }
);

const TOKEN = /"(?:\\.|[^"\\])*"|[\p{L}\p{N}\p{M}_]+|\S/gu;

export function lastLineOf(statement: Statement): number {
  const last = statement.body.at(-1);
  return last ? lastLineOf(last) : statement.line;
}

/** Whole statements, moved to the margin. */
export function textOfStatements(statements: readonly Statement[], { lines }: Section): string {
  if (statements.length === 0) return '';
  const shown = lines.slice(statements[0]!.line, lastLineOf(statements.at(-1)!) + 1).map((line) => shownLine(line));
  return reindent(shown, indentOf(shown[0]!), '').join('\n');
}

export function reindent(lines: readonly string[], from: string, to: string): string[] {
  return lines.map((line) => (line.trim() && line.startsWith(from) ? to + line.slice(from.length) : line));
}

export function textOfCapture(capture: Capture, section: Section): string {
  if ('statements' in capture) return textOfStatements(capture.statements, section);
  const { standIn, inQuotes } = capture.hole;
  const quote = standIn.startsWith('"') ? '"' : '';
  if ('span' in capture) {
    return quote + bareLine(section.lines[capture.line]!).slice(capture.span.from, capture.span.to) + quote;
  }
  const { value } = capture;
  if (typeof value !== 'string') return `${value}${standIn.endsWith('%') ? '%' : ''}`;
  return quote || inQuotes ? quote + value.replace(/["\\]/g, '\\$&') + quote : value;
}

/** Whether two captures read the same, apart from spacing and outer brackets. */
export function isSameText(a: Capture, b: Capture, section: Section): boolean {
  const [first, second] = [a, b].map((capture) => {
    const isExpression = 'span' in capture && capture.expression;
    const bare = isExpression && { ...capture, span: bareSpan(isExpression, bareLine(section.lines[capture.line]!)) };
    return textOfCapture(bare || capture, section)
      .normalize()
      .match(TOKEN)
      ?.join(' ');
  });
  return first === second;
}
