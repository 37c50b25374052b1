import type { Expression, Span } from '../nodes.ts';
import type { FoundExpression } from '../walk.ts';

/** The level of whatever no operator can pull apart. */
export const TIGHTEST = 8;
const LEVELS: Record<string, number> = { or: 1, and: 2, '+': 5, '-': 5, '*': 6, '/': 6, '%': 6 };
const [NOT, COMPARISON, NEGATION] = [3, 4, 7];

function operatorLevel(expression: Expression): number {
  if (expression.kind === 'conditional') return 0;
  if (expression.kind === 'unary') return expression.operator === 'not' ? NOT : NEGATION;
  return expression.kind === 'binary' ? (LEVELS[expression.operator] ?? COMPARISON) : TIGHTEST;
}

/** An expression's span without the brackets around it. */
export function bareSpan(expression: Expression, line: string): Span {
  const first = 'left' in expression ? expression.left : 'condition' in expression ? expression.condition : undefined;
  let { from, to } = expression;
  while (line[from] === '(' && from !== first?.from) {
    const inside = line.slice(from + 1, to - 1);
    [from, to] = [to - 1 - inside.trimStart().length, from + 1 + inside.trimEnd().length];
  }
  return { from, to };
}

/** How tightly an expression binds, as it is written. */
export function levelOf(expression: Expression, line: string): number {
  return bareSpan(expression, line).from > expression.from ? TIGHTEST : operatorLevel(expression);
}

/** The level that each operand's place asks for. Any other place takes any expression. */
export function levelsNeeded(expressions: readonly FoundExpression[]): Map<Expression, number> {
  const needed = new Map<Expression, number>();
  for (const { expression } of expressions) {
    const level = operatorLevel(expression);
    if (expression.kind === 'binary') needed.set(expression.left, level).set(expression.right, level + 1);
    else if (expression.kind === 'unary') needed.set(expression.operand, level);
    else if (expression.kind === 'conditional') needed.set(expression.condition, level + 1);
  }
  return needed;
}
