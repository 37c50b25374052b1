import { Refusal } from '../../refusal.ts';
import { bareLine } from '../lines.ts';
import type { Expression, Prose, Span, Statement, Value } from '../nodes.ts';
import type { Section } from '../section.ts';
import { proseOf, visitProse } from '../walk.ts';
import { isSameText, type Capture } from './captures.ts';
import type { Hole } from './holes.ts';
import { bareSpan } from './precedence.ts';
import { wordsOf, type ListKind, type Pattern, type Shape } from './shape.ts';

/** Where a pattern matches: a run of statements, or else a span of the line. */
export interface Site extends Span {
  /** In its section. */
  line: number;
  statements?: readonly Statement[];
  expression?: Expression;
  captures: Capture[];
}

type List = Extract<Shape, { is: 'list' }>;
type Next = () => boolean;

const MAX_TRIES = 5_000_000;
const EXPRESSIONS = new Set(['literal', 'variable', 'unary', 'binary', 'conditional', 'function', 'visited', 'visits']);

/** One search. Each step is handed the rest of the match as `next`, so that a run can try another length. */
export class Matcher {
  readonly #pattern: Pattern;
  #section!: Section;
  #captures: Capture[] = [];
  #tries = 0;

  constructor(pattern: Pattern) {
    this.#pattern = pattern;
  }

  /** In reading order, each before those inside it. */
  sitesIn(section: Section): Site[] {
    this.#section = section;
    const { shape, fragment } = this.#pattern;
    const sites: Site[] = [];
    const tryNode = (node: Span, line: number, expression?: Expression): void => {
      if (!this.#node(shape, node, line, () => true)) return;
      const { from, to } = expression ? bareSpan(expression, bareLine(section.lines[line]!)) : node;
      sites.push({ line, from, to, expression, captures: this.#captures.splice(0) });
    };
    if (shape.is === 'list') this.#searchBlock(shape, section.statements, sites);
    else if (fragment.kind === 'expression') {
      for (const { expression, statement } of section.expressions) tryNode(expression, statement.line, expression);
    } else {
      for (const statement of section.all)
        visitProse(proseOf(statement) ?? [], (part) => tryNode(part, statement.line));
    }
    return sites;
  }

  #searchBlock(shape: List, block: readonly Statement[], sites: Site[]): void {
    const [first, last] = [shape.items[0]!, shape.items.at(-1)!];
    const takesRest = last.is === 'hole' && last.hole.isRun;
    let free = 0;
    for (let start = 0; start < block.length; start++) {
      const statement = block[start]!;
      if (start >= free && (first.is !== 'node' || first.kind === statement.kind)) {
        this.#list(shape, 0, block, start, statement.line, (end) => {
          if (end === start || (takesRest && end < block.length)) return false;
          const { line, from, to } = statement;
          sites.push({
            line,
            from,
            to,
            statements: block.slice(start, (free = end)),
            captures: this.#captures.splice(0),
          });
          return true;
        });
      }
      if (statement.body.length > 0) this.#searchBlock(shape, statement.body, sites);
    }
  }

  #node(shape: Shape, node: unknown, line: number, next: Next): boolean {
    if (shape.is === 'value') return shape.value === node && next();
    if (node === undefined) return false;
    if (shape.is === 'hole') {
      if (typeof node === 'object') return this.#bind(captureOf(shape.hole, 'items', [node], line), next);
      return (
        (typeof node === 'string' || !shape.hole.inQuotes) &&
        this.#bind({ hole: shape.hole, value: node as Value }, next)
      );
    }
    if (shape.is === 'list') {
      // One metavariable for all of the prose is the usual case, and needs no words.
      const needsWords = shape.of === 'prose' && (shape.items.length > 1 || shape.items[0]?.is !== 'hole');
      const items = needsWords ? wordsOf(node as Prose, bareLine(this.#section.lines[line]!)) : (node as unknown[]);
      return this.#list(shape, 0, items, 0, line, (end) => end === items.length && next());
    }
    const record = node as Record<string, unknown>;
    if (record.kind !== shape.kind) return false;
    const fieldsFrom = (index: number): boolean => {
      const field = shape.fields[index];
      return field ? this.#node(field[1], record[field[0]], line, () => fieldsFrom(index + 1)) : next();
    };
    return fieldsFrom(0);
  }

  #list(
    list: List,
    index: number,
    items: readonly unknown[],
    at: number,
    line: number,
    next: (end: number) => boolean,
  ): boolean {
    const shape = list.items[index];
    if (!shape) return next(at);
    const rest =
      (end: number): Next =>
      () =>
        this.#list(list, index + 1, items, end, line, next);
    if (shape.is !== 'hole') {
      const own = list.of === 'statements' ? (items[at] as Statement | undefined)?.line : line;
      return at < items.length && this.#node(shape, items[at], own!, rest(at + 1));
    }
    const { hole } = shape;
    const isRun = hole.isRun || list.of === 'prose';
    const shortest = at + (hole.isRun ? 0 : 1);
    const longest = isRun ? items.length : Math.min(at + 1, items.length);
    const isLast = index === list.items.length - 1;
    for (let end = isLast ? Math.max(shortest, longest) : shortest; end <= longest; end++) {
      if (!isLast && (this.#tries += 1 + (end - at) / 64) > MAX_TRIES) {
        throw new Refusal('The pattern can match in too many ways. Use fewer $$$, or put more script between them.');
      }
      if (this.#bind(captureOf(hole, list.of, items.slice(at, end), line), rest(end))) return true;
    }
    return false;
  }

  #bind(capture: Capture, next: Next): boolean {
    const { name } = capture.hole;
    const earlier = name && this.#captures.find(({ hole }) => hole.name === name);
    if (earlier && !isSameText(earlier, capture, this.#section)) return false;
    this.#captures.push(capture);
    if (next()) return true;
    this.#captures.pop();
    return false;
  }
}

function captureOf(hole: Hole, of: ListKind, items: readonly unknown[], line: number): Capture {
  if (of === 'statements') return { hole, statements: items as Statement[] };
  const nodes = items as (Span & { kind: string })[];
  const span = { from: nodes[0]?.from ?? 0, to: nodes.at(-1)?.to ?? 0 };
  const isExpression = nodes.length === 1 && EXPRESSIONS.has(nodes[0]!.kind);
  return { hole, line, span, expression: isExpression ? (nodes[0] as Expression) : undefined };
}
