import type { Tree, TreeCursor } from 'web-tree-sitter';
import type { Span } from '../nodes.ts';

/** How deep brackets, operators and markup may nest in one line. */
const MAX_LINE_DEPTH = 200;

/** What is wrong with a line, in a writer's words. */
export class Mistake extends Error {
  readonly span: Span | undefined;

  constructor(message: string, span?: Span) {
    super(message);
    this.span = span;
  }
}

/** A syntax node copied out of wasm, so that its tree can be freed. */
export interface Syntax extends Span {
  type: string;
  field: string | null;
  children: Syntax[];
}

// Every step across the wasm boundary costs, so tokens are not asked for children.
const TOKENS = new Set(['identifier', 'text', 'number', 'string', 'file_name', 'escape', 'mark', 'boolean']);

/** The statement of a one-line tree. Punctuation is left out, unless it is a field or parts alternatives. */
export function copyStatement(tree: Tree): Syntax {
  const cursor = tree.walk();
  try {
    cursor.gotoFirstChild();
    return copy(cursor, 0)!;
  } finally {
    cursor.delete();
  }
}

function copy(cursor: TreeCursor, depth: number): Syntax | undefined {
  if (depth > MAX_LINE_DEPTH) {
    throw new Mistake(`This line nests more than ${MAX_LINE_DEPTH} deep. Split it into simpler lines.`);
  }
  const type = cursor.nodeType;
  const field = cursor.currentFieldName;
  if (!field && type !== '|' && !cursor.nodeIsNamed) return undefined;
  const node: Syntax = { type, field, from: cursor.startIndex, to: cursor.endIndex, children: [] };
  if (!TOKENS.has(type) && cursor.gotoFirstChild()) {
    do {
      const child = copy(cursor, depth + 1);
      if (child) node.children.push(child);
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }
  return node;
}

export function field(node: Syntax, name: string): Syntax | undefined {
  return node.children.find((child) => child.field === name);
}

export function fields(node: Syntax, name: string): Syntax[] {
  return node.children.filter((child) => child.field === name);
}
