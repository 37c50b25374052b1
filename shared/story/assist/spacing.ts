import type { Prose, Statement } from '../nodes.ts';
import type { Parser, Token } from '../parser.ts';

interface Piece {
  type: Token['type'] | 'prose';
  text: string;
  /** What stands between it and the piece before. */
  gap: string;
}

/** A well-formed statement with regular spaces in its code. Prose and strings stay as they are. */
export function respaced(parser: Parser, statement: Statement, line: string): string {
  if (statement.kind === 'chapter') return line.slice(statement.from, statement.to);
  const pieces = piecesOf(parser, statement, line);
  return pieces.map((piece, at) => (at > 0 ? gapBefore(pieces, at, statement) : '') + piece.text).join('');
}

function piecesOf(parser: Parser, statement: Statement, line: string): Piece[] {
  const prose = proseOf(statement);
  const [from, to] = [prose[0]?.from ?? statement.to, prose.at(-1)?.to ?? statement.to];
  const tokens = parser.highlight(line).filter((token) => token.to <= statement.to);
  const spans = [
    ...tokens.filter((token) => token.to <= from),
    ...(from < to ? [{ type: 'prose' as const, from, to }] : []),
    ...tokens.filter((token) => token.from >= to),
  ];
  return spans.map((span, at) => ({
    type: span.type,
    text: line.slice(span.from, span.to),
    gap: line.slice(spans[at - 1]?.to ?? span.from, span.from),
  }));
}

function proseOf(statement: Statement): Prose {
  if (statement.kind === 'ask') return statement.prompt;
  if (statement.kind === 'character') return statement.shownName ?? [];
  return 'prose' in statement ? statement.prose : [];
}

function gapBefore(pieces: readonly Piece[], at: number, statement: Statement): string {
  const [before, left, right] = [pieces[at - 2], pieces[at - 1]!, pieces[at]!];
  const { gap } = right;
  if (gap.trim() !== '') return gap;
  if (right.type === 'prose') return 'prose' in statement && !/^\s/.test(right.text) ? ' ' : gap;
  if (left.type === 'prose') return gap;
  if (isSign(left, '({') || isSign(right, ')},')) return '';
  if (statement.kind === 'dialogue') return isSign(right, ':') ? '' : ' ';
  if (isSign(right, '(') && (left.type === 'function' || left.type === 'scene')) return '';
  // The signs of a position, as in -10%, are no operators.
  if (statement.kind === 'show') return gap && ' ';
  const negates = isSign(left, '-') && before && (isSign(before, '(,:') || /keyword|operator/.test(before.type));
  if (negates) return '';
  const isSpaced = [left, right].some((piece) => piece.type === 'operator' || isSign(piece, ':'));
  return isSpaced || isSign(left, ',') || left.type === 'keyword' || gap ? ' ' : '';
}

function isSign({ type, text }: Piece, signs: string): boolean {
  return (type === 'punctuation' || type === 'operator') && signs.includes(text);
}
