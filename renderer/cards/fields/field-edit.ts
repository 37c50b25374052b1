import { Refusal } from '../../../shared/refusal.ts';
import type { Expression, Span } from '../../../shared/story/nodes.ts';
import type { Parser } from '../../../shared/story/parser.ts';
import { field, type Syntax } from '../../../shared/story/syntax/tree.ts';
import { type Field, STATEMENTS } from './statements.ts';

/** The script for each field to change. Undefined takes an optional field out. */
export type FieldEdits = Record<string, string | undefined>;

/** The fields of a well-formed line, as they are written. */
export function readFields(parser: Parser, line: string): FieldEdits {
  const syntax = parser.syntaxOf(line);
  return Object.fromEntries(
    fieldsOf(syntax).map(({ name }) => {
      const span = spanOf(syntax, name, line);
      return [name, (span && line.slice(span.from, span.to).trim()) || undefined];
    }),
  );
}

/** Changes those fields and no other character. Refuses whatever would not parse as the same statement. */
export function editFields(parser: Parser, line: string, edits: FieldEdits): string {
  const { kind } = parser.parseLine(line);
  for (const [name, text] of Object.entries(edits)) {
    line = editField(parser.syntaxOf(line), line, name, text);
    const parsed = parser.parseLine(line);
    if (parsed.kind !== kind) throw new Refusal(parsed.kind === 'broken' ? parsed.message : 'That cannot stand here.');
  }
  return line;
}

/** The spans of the result count from the start of `if ${formula}`, which is returned with it. */
export function parseFormula(parser: Parser, formula: string): { expression: Expression; source: string } {
  const source = `if ${formula.trim()}`;
  const parsed = parser.parseLine(source);
  if (parsed.kind === 'if' && parsed.to === source.length) return { expression: parsed.condition, source };
  if (parsed.kind === 'broken' && !parsed.message.startsWith('"if"')) throw new Refusal(parsed.message);
  throw new Refusal('This formula is not complete. Write one like: trust + 1, or: trust > 2 and not visited(harbour)');
}

function fieldsOf({ type }: Syntax): Field[] {
  return STATEMENTS[type as keyof typeof STATEMENTS]?.fields ?? [];
}

function editField(syntax: Syntax, line: string, name: string, text: string | undefined): string {
  if (syntax.type === 'dialogue') return withPose(syntax, line, text);
  if (syntax.type === 'option') return withGuard(syntax, line, text);
  const fields = fieldsOf(syntax);
  const span = spanOf(syntax, name, line);
  if (span && (text !== undefined || name === 'arguments' || name === 'parameters')) return put(line, span, text ?? '');
  const keywordEnd = syntax.from + syntax.type.length;
  if (span) {
    const from = syntax.children.findLast(({ to }) => to <= span.from)?.to ?? stopOf(syntax, line)?.to ?? keywordEnd;
    const dependent = fields.find(({ needs }) => needs === name);
    return put(line, { from, to: (dependent && field(syntax, dependent.name)?.to) ?? span.to }, '');
  }
  if (text === undefined) return line;
  const index = fields.findIndex((each) => each.name === name);
  const at = Math.max(keywordEnd, ...fields.slice(0, index).map((each) => spanOf(syntax, each.name, line)?.to ?? 0));
  const { keyword } = fields[index]!;
  return put(line, { from: at, to: at }, keyword ? ` ${keyword} ${text}` : ` ${text}`);
}

function spanOf(syntax: Syntax, name: string, line: string): Span | undefined {
  const first = syntax.children[0];
  if (name === 'arguments' || name === 'parameters') return { from: first!.to, to: syntax.to };
  if (name === 'asset') return field(syntax, name) ?? stopOf(syntax, line);
  if (syntax.type !== 'chapter') return field(syntax, name);
  const title = line.slice(first!.from).split(/\s\/\//)[0]!;
  return { from: first!.from + title.length - title.trimStart().length, to: first!.from + title.trimEnd().length };
}

/** `stop` stands where a track would, but is no field of the grammar. */
function stopOf(syntax: Syntax, line: string): Span | undefined {
  if ((syntax.type !== 'music' && syntax.type !== 'ambience') || field(syntax, 'asset')) return undefined;
  const from = line.indexOf('stop');
  return { from, to: from + 'stop'.length };
}

function withPose(syntax: Syntax, line: string, pose: string | undefined): string {
  const written = field(syntax, 'pose');
  if (written && pose) return put(line, written, pose);
  const from = field(syntax, 'speaker')!.to;
  return put(line, { from, to: written ? line.indexOf(')', written.to) + 1 : from }, pose ? ` (${pose})` : '');
}

/** `guard` is what stands between the braces. */
function withGuard(syntax: Syntax, line: string, guard: string | undefined): string {
  const last = syntax.children.findLast((child) => child.field !== 'prose');
  const star = syntax.from + 1;
  if (!last) return guard ? put(line, { from: star, to: star }, ` {${guard}}`) : line;
  const close = line.indexOf('}', last.to);
  // Only a fallback may be without words.
  const words = guard === 'else' || line.slice(close + 1).trim() ? '' : ' …';
  if (!guard) return put(line, { from: star, to: close + 1 }, words);
  return put(line, { from: line.indexOf('{') + 1, to: close + 1 }, `${guard}}${words}`);
}

/** Keeps words apart that only a quote or a bracket had parted. */
function put(line: string, { from, to }: Span, text: string): string {
  const join = (a: string, b: string): string =>
    /\p{XID_Continue}$/u.test(a) && /^[-.\p{XID_Continue}]/u.test(b) ? `${a} ${b}` : a + b;
  return join(join(line.slice(0, from), text), line.slice(to));
}
