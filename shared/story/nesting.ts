import { splitId } from './ids.ts';
import { DECLARATIONS, OPENERS, PROSE } from './kinds.ts';
import { bareLine, indentOf } from './lines.ts';
import type { ParsedLine, Statement } from './nodes.ts';
import { brokenLine } from './syntax/broken-line.ts';

export const MAX_NESTING = 100;

const EMPTY: readonly Statement[] = Object.freeze([]);
const HOLDERS = new Set([...OPENERS, 'broken']);

interface Block {
  indent: string;
  /** The kind of the line that opens it. */
  owner: Statement['kind'] | 'file';
  body: Statement[];
  /** Whether it holds a line that is not broken, and an {else} option. */
  isBegun?: boolean;
  hasFallback?: boolean;
}

/**
 * Nests the lines of one section by their indentation. A line that is out of place becomes `broken`, and since
 * anything may stand in or after a broken line, the lines around it are not blamed.
 */
export function nest(lines: readonly string[], parsed: readonly ParsedLine[], ids: readonly string[]): Statement[] {
  const top: Statement[] = [];
  const blocks: Block[] = [{ indent: '', owner: 'file', body: top }];
  const openers: [body: Statement[], index: number][] = [];
  let previous: Statement | undefined;

  function place(content: ParsedLine, line: number, message?: string): Statement {
    const misplaced = message !== undefined && content.kind !== 'broken';
    const node = misplaced ? brokenLine(splitId(bareLine(lines[line]!)).shown.trimEnd(), message) : content;
    return statementOf(node, line, ids[line]!);
  }

  /** Makes the block that a line belongs to the innermost one, and tells what is wrong with its indentation. */
  function enter(indent: string): string | undefined {
    const block = blocks.at(-1)!;
    if (indent === block.indent) return undefined;
    if (indent.startsWith(block.indent)) {
      if (blocks.length > MAX_NESTING)
        return `Blocks nest at most ${MAX_NESTING} deep. Move this to a scene of its own.`;
      if (previous && HOLDERS.has(previous.kind) && previous.body === EMPTY) {
        const body: Statement[] = (previous.body = []);
        blocks.push({ indent, owner: previous.kind, body });
        return undefined;
      }
      blocks.push({ ...block, indent, owner: 'broken' });
      return block.owner === 'file' ? NO_SCENE : 'This line is indented, but the line above it opens no block.';
    }
    if (!block.indent.startsWith(indent)) {
      return 'The indentation here mixes tabs and spaces, so its depth is ambiguous. Indent it as the lines above are.';
    }
    let left = block;
    while (!indent.startsWith(blocks.at(-1)!.indent)) left = blocks.pop()!;
    if (indent === blocks.at(-1)!.indent) return undefined;
    blocks.push({ ...left, indent, owner: 'broken' });
    return left.owner === 'broken' ? undefined : 'This indentation is ambiguous: it lines up with no block above it.';
  }

  parsed.forEach((content, line) => {
    if (!isStatement(content)) return;
    // Text copied from a web page is indented with a mix of spaces and no-break ones.
    const typed = indentOf(lines[line]!);
    const indent = typed === blocks.at(-1)!.indent ? typed : typed.replaceAll('\u00a0', ' ');
    if (indent === '') {
      // Only the next `scene` closes a scene, so a line at the margin leaves its blocks open.
      const declares = DECLARATIONS.has(content.kind);
      const inScene = line > 0 && top[0]?.line === 0 && intentOf(top[0]) === 'scene';
      const stray = inScene ? 'Indent this line to make it part of the scene.' : NO_SCENE;
      top.push(place(content, line, declares ? undefined : stray));
      if (!inScene) [previous, blocks.length] = [top.at(-1), 1];
      return;
    }
    const badIndent = enter(indent);
    const block = blocks.at(-1)!;
    previous = place(content, line, badIndent ?? misplacement(content, block));
    if (HOLDERS.has(previous.kind)) openers.push([block.body, block.body.length]);
    block.body.push(previous);
    block.isBegun ||= previous.kind !== 'broken';
    block.hasFallback ||= previous.kind === 'option' && previous.fallback;
  });

  const strays = top.filter(({ kind }) => kind === 'broken');
  for (const [body, index] of openers) {
    const opener = body[index]!;
    // What it lacks may be in a broken line next to it.
    const message = body[index + 1]?.kind === 'broken' || strays.length > 0 ? undefined : lack(opener);
    if (message) body[index] = { ...place(opener, opener.line, message), body: opener.body };
  }
  return top;
}

export function isStatement({ kind }: ParsedLine): boolean {
  return kind !== 'blank' && kind !== 'comment';
}

function statementOf(node: ParsedLine, line: number, id: string): Statement {
  const { kind, from, to } = node;
  // An edit in a long scene leaves most of its statements as they were.
  if ('line' in node && node.line === line && (node as Statement).id === id && !HOLDERS.has(kind))
    return node as Statement;
  // Most lines are these, and spelling them out is several times faster than spreading.
  if (kind === 'narration') return { kind, prose: node.prose, from, to, line, id, body: EMPTY };
  if (kind === 'dialogue') {
    return { kind, speaker: node.speaker, pose: node.pose, prose: node.prose, from, to, line, id, body: EMPTY };
  }
  return Object.assign({}, node, { line, id, body: EMPTY }) as Statement;
}

const NO_SCENE = 'This line belongs in a scene. Write "scene NAME" above it, and indent it.';

/** The kind of a statement, or the kind that a broken one was meant to be. */
export function intentOf(statement: Statement): string | undefined {
  return statement.kind === 'broken' ? statement.intent : statement.kind;
}

function misplacement(line: ParsedLine, { owner, body, isBegun, hasFallback }: Block): string | undefined {
  if (line.kind === 'scene' || line.kind === 'chapter') return `"${line.kind}" starts at the margin. Do not indent it.`;
  if (owner === 'broken') return undefined;
  if (owner === 'choice') {
    if (line.kind === 'option') {
      return line.fallback && hasFallback ? 'A choice can have only one {else} option.' : undefined;
    }
    if (PROSE.has(line.kind) && !isBegun) return undefined;
    return 'A choice holds one opening line of prose at most, and then options. Indent this under an option.';
  }
  if (line.kind === 'option') return 'An option belongs in a choice. Write "choice" above it, and indent it.';
  if (line.kind !== 'elif' && line.kind !== 'else') return undefined;
  const before = body.at(-1)?.kind;
  if (before === 'if' || before === 'elif' || before === 'broken') return undefined;
  return `"${line.kind}" must follow an "if" or "elif" that is indented as far as it is.`;
}

function lack({ kind, body }: Statement): string | undefined {
  if (kind === 'choice' && body.every((line) => PROSE.has(line.kind))) {
    return 'This choice has no options. Indent some under it, as in: * Tell the truth';
  }
  const isBranch = kind === 'if' || kind === 'elif' || kind === 'else';
  return isBranch && body.length === 0 ? `Nothing is indented under this "${kind}". Indent what it plays.` : undefined;
}
