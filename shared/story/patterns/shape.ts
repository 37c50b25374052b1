import { Refusal } from '../../refusal.ts';
import type { Prose, ProsePart, Statement } from '../nodes.ts';
import type { Parser } from '../parser.ts';
import { unescape } from '../syntax/read-token.ts';
import { holeOf, parseFragment, type Fragment, type FragmentLine } from './fragment.ts';
import { STAND_IN, type Hole, type Holes } from './holes.ts';

export type ListKind = 'statements' | 'prose' | 'items';

/** What a node must be like. */
export type Shape =
  | { is: 'value'; value: unknown }
  | { is: 'hole'; hole: Hole }
  | { is: 'node'; kind: unknown; fields: [key: string, shape: Shape][] }
  | { is: 'list'; of: ListKind; items: Shape[] };

export interface Pattern {
  fragment: Fragment;
  /** A list for statements, and otherwise one node. */
  shape: Shape;
}

/** The keys of a node that tell where it stands, and not what it says. */
export const PLACEMENT = new Set(['from', 'to', 'line', 'id', 'body']);
const PROSE_KEYS = new Set(['prose', 'parts', 'shownName', 'prompt', 'whenTrue', 'whenFalse', 'alternatives']);
const WORD = /zqhole[a-j]+?qz|\\?(?:(?:(?!zqhole)[\p{L}\p{N}\p{M}])+|\S)/gu;

export function parsePattern(parser: Parser, text: string): Pattern {
  const fragment = parseFragment(parser, text, 'pattern');
  const { holes, lines } = fragment;
  if (fragment.kind === 'expression') return { fragment, shape: shapeOf(fragment.expression, '', lines[0]!, holes) };
  if (fragment.kind === 'statements' && lines.length > 0)
    return { fragment, shape: blockOf(fragment.statements, fragment) };
  const [part, ...rest] = fragment.kind === 'markup' ? fragment.prose : [];
  if (part && part.kind !== 'text' && rest.length === 0)
    return { fragment, shape: shapeOf(part, '', lines[0]!, holes) };
  // Nearly anything passes for plain prose, so it is no pattern, and what is wrong with it as a statement says more.
  parseFragment(parser, text, 'pattern', 'statements');
  throw new Refusal('The pattern is unparseable: it holds no script. Write some, such as: mira: $TEXT');
}

/** Prose with its text cut into words and marks, so that spacing counts for nothing. */
export function wordsOf(prose: Prose, line: string): ProsePart[] {
  return prose.flatMap((part): ProsePart[] => {
    if (part.kind !== 'text') return [part];
    return [...line.slice(part.from, part.to).matchAll(WORD)].map(({ 0: word, index }) => {
      const from = part.from + index;
      return { kind: 'text', text: unescape(word).normalize(), from, to: from + word.length };
    });
  });
}

function blockOf(statements: readonly Statement[], fragment: Fragment): Shape {
  const items = statements.map((statement): Shape => {
    const line = fragment.lines[statement.line]!;
    if (line.whole && statement.body.length > 0) throw misplaced('cannot have lines indented under it');
    if (line.whole) return { is: 'hole', hole: line.whole };
    const fields = fieldsOf(statement, line, fragment.holes);
    return { is: 'node', kind: statement.kind, fields: [...fields, ['body', blockOf(statement.body, fragment)]] };
  });
  return { is: 'list', of: 'statements', items };
}

function fieldsOf(node: object, line: FragmentLine, holes: Holes): [string, Shape][] {
  return Object.entries(node).flatMap(([key, value]): [string, Shape][] => {
    if (key === 'kind' || PLACEMENT.has(key)) return [];
    // A transition and an effect must be real ones to parse, so their stand-ins are known by their line.
    const isListed = key === 'effect' || (key === 'name' && !('kind' in node));
    const hole = isListed && line.holes.find(({ standIn }) => standIn === value);
    const shape: Shape = hole ? { is: 'hole', hole } : shapeOf(value, key, line, holes);
    if (shape.is === 'hole' && shape.hole.isRun) throw misplaced('with $$$ stands for statements, arguments or words');
    return [[key, shape]];
  });
}

function shapeOf(node: unknown, key: string, line: FragmentLine, holes: Holes): Shape {
  if (Array.isArray(node)) {
    const isProse = PROSE_KEYS.has(key) && !Array.isArray(node[0]);
    const items: unknown[] = isProse ? wordsOf(node as Prose, line.filled) : node;
    return { is: 'list', of: isProse ? 'prose' : 'items', items: items.map((item) => shapeOf(item, key, line, holes)) };
  }
  const hole = typeof node === 'object' && node ? holeOf(node, holes) : holes.of(node);
  if (hole) return { is: 'hole', hole };
  if (typeof node === 'object' && node) {
    return { is: 'node', kind: 'kind' in node ? node.kind : undefined, fields: fieldsOf(node, line, holes) };
  }
  if (typeof node === 'string' && STAND_IN.test(node)) throw misplaced('stands for a whole name or string, not a part');
  return { is: 'value', value: node };
}

function misplaced(rule: string): Refusal {
  return new Refusal(`The pattern is unparseable: a metavariable ${rule}. Write \\$ for a dollar sign.`);
}
