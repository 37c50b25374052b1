import type { Origin } from '../chapter-writer.ts';
import { COMMAND, commentIn, readCommand, readLine } from './read-line.ts';
import { readGuard, readTerm } from './read-term.ts';
import { refusal, type Branch, type Constant, type Line, type Statement, type Written } from './script.ts';

const MAX_NESTING = 40;
const TAB_WIDTH = 8;
const CLOSERS = new Set(['elseif', 'else', 'endif', 'endonce', 'endenum', 'case']);

/** A line, or one of several statements on it. */
interface Piece extends Written {
  indent: number;
  /** For a command, what follows its keyword. */
  text: string;
  keyword?: string;
}

/** Nests the lines between `---` and `===`. */
export function readBody(lines: Origin[]): Statement[] {
  const pieces = lines.flatMap(piecesOf).toReversed();
  let comments: string[] = [];

  /** The next statement. As in Yarn, any line indented less than `least` ends a block, even a blank one. */
  function peek(least: number): Piece | undefined {
    for (let next; (next = pieces.at(-1)) && next.indent >= least; pieces.pop()) {
      if (!isBlank(next) && !(next.keyword === undefined && next.text.startsWith('//'))) return next;
      comments.push(commentIn(next.text));
    }
    return undefined;
  }

  function take(): Piece {
    const piece = pieces.pop()!;
    [piece.comments, comments] = [[...comments, ...piece.comments], []];
    return piece;
  }

  function block(least: number, depth: number): Statement[] {
    const body: Statement[] = [];
    for (let next; (next = peek(least)) && !CLOSERS.has(next.keyword!);) {
      if (depth > MAX_NESTING)
        throw refusal(next, `Blocks nest over ${MAX_NESTING} deep. Move some to a node of their own.`);
      const arrow = arrowOf(next);
      if (arrow) body.push({ kind: arrow === '->' ? 'options' : 'group', lines: arrowed(arrow, least, depth) });
      else body.push(statement(take(), depth));
    }
    if (comments.some(Boolean)) body.push({ kind: 'comments', comments: comments.splice(0) });
    return body;
  }

  function statement(piece: Piece, depth: number): Statement {
    const { keyword, text } = piece;
    if (keyword === undefined) return { ...readLine(piece, text), kind: 'line' };
    if (keyword === 'if' || keyword === 'once') return { kind: 'branches', branches: branches(piece, depth) };
    if (keyword === 'enum') return { ...piece, kind: 'enum', name: text, cases: cases(piece) };
    return { ...piece, ...readCommand(keyword, text) };
  }

  function arrowed(arrow: string, least: number, depth: number): Line[] {
    const group: Line[] = [];
    for (;;) {
      const piece = take();
      const line = readLine(piece, piece.text.slice(arrow.length));
      const indent = pieces.at(-1)?.indent ?? 0;
      if (indent > piece.indent) line.body = block(indent, depth + 1);
      group.push(line);
      if (isBlank(pieces.at(-1)) && (pieces.findLast((next) => !isBlank(next))?.indent ?? 0) > piece.indent)
        line.doubt ??= 'An empty line ends its block, as in Yarn, so the indented lines below that are not part of it';
      // A blank line parts two groups, except after the body of a nested option.
      if (isBlank(pieces.at(-1)) && (least === 0 || line.body.length === 0)) return group;
      if (arrowOf(peek(least)) !== arrow) return group;
    }
  }

  function branches(opener: Piece, depth: number): Branch[] {
    const chain: Branch[] = [];
    for (let piece = opener; ; piece = take()) {
      const { keyword, text } = piece;
      const guard =
        keyword === 'else' ? { once: false, conditions: [] } : readGuard(`${keyword!.replace('else', '')} ${text}`);
      if (!guard) throw refusal(piece, 'Write <<once>> or <<once if condition>>.');
      chain.push({ ...piece, guard, body: block(0, depth + 1) });
      if (keyword === 'else' || !peek(0)?.keyword?.startsWith('else')) break;
    }
    close(opener);
    return chain;
  }

  function cases(opener: Piece): Map<string, Constant> {
    const found = new Map<string, Constant>();
    while (peek(0)?.keyword === 'case') {
      const [name, ...value] = take().text.split('=');
      const term = readTerm(value.join('='));
      found.set(name!.trim(), term.kind === 'literal' ? term.value : found.size);
    }
    close(opener);
    return found;
  }

  function close(opener: Piece): void {
    const closer = `end${opener.keyword}`;
    if (peek(0)?.keyword !== closer)
      throw refusal(opener, `This <<${opener.keyword}>> never closes. Add <<${closer}>>.`);
    comments = take().comments;
  }

  const body = block(0, 0);
  const stray = peek(0);
  if (stray) throw refusal(stray, `This <<${stray.keyword}>> belongs to no open block. Remove it, or open one.`);
  return body;
}

function piecesOf(origin: Origin): Piece[] {
  const indent = /^[ \t]*/.exec(origin.source)![0].replaceAll('\t', ' '.repeat(TAB_WIDTH)).length;
  const pieces: Piece[] = [];
  let text = origin.source.trim();
  for (let command; (command = COMMAND.exec(text)); text = text.slice(command[0].length).trimStart()) {
    const [, keyword, rest] = /^((?:else)?if(?=\()|\S*)\s*(.*)$/s.exec(command[1]!.trim())!;
    pieces.push({ ...origin, comments: [], indent, keyword, text: rest! });
  }
  if (pieces.length > 0 && /^(?:\/\/|#)/.test(text)) pieces.at(-1)!.comments.push(commentIn(text));
  else if (text || pieces.length === 0) pieces.push({ ...origin, comments: [], indent, text });
  return pieces;
}

function isBlank(piece: Piece | undefined): boolean {
  return piece?.keyword === undefined && !piece?.text;
}

function arrowOf(piece: Piece | undefined): string | undefined {
  return piece && piece.keyword === undefined ? /^[-=]>/.exec(piece.text)?.[0] : undefined;
}
