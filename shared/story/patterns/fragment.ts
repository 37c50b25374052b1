import { MAX_PATTERN_LENGTH } from './answers.ts';
import { Refusal } from '../../refusal.ts';
import { OPENERS } from '../kinds.ts';
import { indentOf } from '../lines.ts';
import { nest } from '../nesting.ts';
import type { Expression, ParsedLine, Prose, Statement } from '../nodes.ts';
import type { Parser } from '../parser.ts';
import { expressionsIn, flatten } from '../walk.ts';
import { Holes, type Hole } from './holes.ts';
import { bareSpan, levelsNeeded } from './precedence.ts';

export interface FragmentLine {
  typed: string;
  /** With stand-ins. The spans of its nodes are in this. */
  filled: string;
  holes: Hole[];
  /** The hole that is all of the line, and so stands for statements. */
  whole?: Hole;
}

/** A pattern or a replacement, parsed. A statement's `line` is an index in `lines`. */
export type Fragment = { holes: Holes; lines: FragmentLine[] } & (
  | { kind: 'statements'; statements: readonly Statement[] }
  | { kind: 'expression'; expression: Expression }
  | { kind: 'markup'; prose: Prose }
);

/** Names the block under a line that opens one but spells out none. No metavariable can be called so. */
export const UNSPOKEN_BLOCK = '#';

/** Anything may stand in or next to a broken line, which is just what a line of statements unknown needs. */
const ANY_STATEMENTS: ParsedLine = { kind: 'broken', message: '', words: [], from: 0, to: 0 };

/** What may stand above a fragment, and its indentation there: in a scene, an `if`, a choice, and at the top level. */
const BLOCK_SCAFFOLDS: [above: string[], indent: string][] = [
  [['scene s'], ' '],
  [['scene s', ' if true', '  return'], ' '],
  [['scene s', ' choice'], '  '],
  [[], ''],
];

type Attempt = Fragment | { mistake: string };

/** Tries a fragment in each scaffold, or in those of one kind. */
export function parseFragment(parser: Parser, text: string, role: string, kind?: Fragment['kind']): Fragment {
  if (text.length > MAX_PATTERN_LENGTH) {
    throw new Refusal(`The ${role} is longer than ${MAX_PATTERN_LENGTH} characters. Use $$$ for its middle.`);
  }
  const typed = text.split(/\r\n?|\n/).filter((line) => parser.parseLine(line).kind !== 'blank');
  const ladder = { statements: asStatements, expression: asExpression, markup: asMarkup };
  const mistakes: string[] = [];
  for (const attempt of kind ? [ladder[kind]] : Object.values(ladder)) {
    const result = attempt(parser, typed);
    if ('mistake' in result) mistakes.push(result.mistake);
    else return withLevels(result);
  }
  const mistake = mistakes[0]!.replace(/zqhole[a-j]+qz/g, '$$…');
  throw new Refusal(`The ${role} is unparseable. ${mistake}`);
}

function asStatements(parser: Parser, typed: string[]): Attempt {
  const holes = new Holes();
  const margin = indentOf(typed[0] ?? '');
  if (typed.some((line) => !line.startsWith(margin))) return { mistake: 'No line may start left of the first.' };
  const spoken = typed.map((line) => line.slice(margin.length)).filter((line) => !line.trimStart().startsWith('//'));
  const lines: FragmentLine[] = [];
  const parsed: ParsedLine[] = [];
  const add = (line: string): FragmentLine => {
    const filled = holes.fill(line);
    const whole = holes.of(filled.filled.trim());
    parsed.push(whole ? ANY_STATEMENTS : parser.parseLine(filled.filled));
    lines.push({ typed: line, ...filled, whole });
    return lines.at(-1)!;
  };
  let blocks = 0;
  for (const [index, line] of spoken.entries()) {
    add(line);
    const isChildless = indentOf(spoken[index + 1] ?? '').length <= indentOf(line).length;
    if (OPENERS.has(parsed.at(-1)!.kind) && isChildless) {
      add(`${indentOf(line)} $$$`).whole!.name = `${UNSPOKEN_BLOCK}${blocks++}`;
    }
  }
  if (parsed.filter(({ kind }) => kind === 'scene').length > 1) return { mistake: 'It may hold one scene at most.' };

  const mistakes: string[] = [];
  for (const [above, indent] of BLOCK_SCAFFOLDS) {
    const all = [...above, ...lines.map(({ filled }) => indent + filled)];
    const nested = flatten(nest(all, [...above.map((line) => parser.parseLine(line)), ...parsed], []));
    const own = nested.filter(({ line }) => line >= above.length);
    const wrong = own.find((statement) => statement.kind === 'broken' && statement.message !== '');
    if (wrong?.kind === 'broken') {
      mistakes.push(wrong.message);
      continue;
    }
    for (const statement of own) statement.line -= above.length;
    const inner = new Set(own.flatMap(({ body }) => body));
    const statements = own.filter((statement) => !inner.has(statement));
    return { kind: 'statements', statements, holes, lines };
  }
  return { mistake: mistakes[0]! };
}

function asExpression(parser: Parser, typed: string[]): Attempt {
  const mistake = 'Write one expression, such as: trust > $N';
  const alone = parser.parseLine(typed[0] ?? '');
  // A keyword on its own is half a statement, though it would pass for a variable.
  if (typed.length !== 1 || (alone.kind === 'broken' && alone.intent === typed[0]!.trim())) return { mistake };
  const { parsed, ...rest } = inLine(parser, 'set v = ', typed[0]!);
  return parsed.kind === 'set' ? { kind: 'expression', expression: parsed.value, ...rest } : { mistake };
}

function asMarkup(parser: Parser, typed: string[]): Attempt {
  const { parsed, ...rest } = inLine(parser, '> ', typed[0] ?? '');
  if (typed.length > 1 || parsed.kind !== 'narration') return { mistake: 'Write one line of prose and markup.' };
  return { kind: 'markup', prose: parsed.prose, ...rest };
}

function inLine(
  parser: Parser,
  opening: string,
  text: string,
): Pick<Fragment, 'holes' | 'lines'> & { parsed: ParsedLine } {
  const holes = new Holes();
  const line = { typed: text.trim(), ...holes.fill(text.trim()) };
  line.filled = opening + line.filled;
  return { holes, lines: [line], parsed: parser.parseLine(line.filled) };
}

/** Notes on each hole what its place asks of an expression. */
function withLevels(fragment: Fragment): Fragment {
  const expressions = expressionsIn(
    fragment.kind === 'statements' ? flatten(fragment.statements) : [holderOf(fragment)],
  );
  const needed = levelsNeeded(expressions);
  for (const { expression, statement } of expressions) {
    const hole = holeOf(expression, fragment.holes);
    const isBare = bareSpan(expression, fragment.lines[statement.line]!.filled).from === expression.from;
    if (hole && isBare) hole.needs = needed.get(expression) ?? 0;
  }
  return fragment;
}

function holderOf(fragment: Exclude<Fragment, { kind: 'statements' }>): Statement {
  const placed = { from: 0, to: 0, line: 0, id: '', body: [] };
  if (fragment.kind === 'markup') return { kind: 'narration', prose: fragment.prose, ...placed };
  return { kind: 'if', condition: fragment.expression, ...placed };
}

/** The hole that a whole node stands in for. */
export function holeOf(node: object, holes: Holes): Hole | undefined {
  const { kind, name, text, value, scene, label } = node as Record<string, unknown>;
  if (kind === 'variable') return holes.of(name);
  if (kind === 'name' || kind === 'text') return holes.of(text);
  if (kind === 'place') return label === undefined ? holes.of(scene) : undefined;
  return kind === 'literal' && typeof value === 'number' ? holes.of(value) : undefined;
}
