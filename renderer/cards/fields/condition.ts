import type { Expression, Value } from '../../../shared/story/nodes.ts';
import { quoted } from '../../../shared/story/spelling.ts';

export const COMPARISONS = {
  '==': 'is',
  '!=': 'is not',
  '>=': 'is at least',
  '>': 'is more than',
  '<=': 'is at most',
  '<': 'is less than',
};
export type Comparison = keyof typeof COMPARISONS;

export type Row =
  | { kind: 'comparison'; name: string; comparison: Comparison; value: number | string }
  /** `name` is a variable that is true or false, or the place that is visited. */
  | { kind: 'flag' | 'visited'; name: string; holds: boolean };

/** A condition simple enough to show as rows. With none, it always holds. */
export interface Condition {
  join: 'and' | 'or';
  isNegated: boolean;
  rows: Row[];
}

/** Undefined where only a formula can say it. */
export function readCondition(expression: Expression): Condition | undefined {
  if (valueOf(expression) === true) return { join: 'and', isNegated: false, rows: [] };
  const inner = readRow(expression) ? undefined : negated(expression);
  const whole = inner ?? expression;
  const join = whole.kind === 'binary' && whole.operator === 'or' ? 'or' : 'and';
  const terms = (part: Expression): Expression[] =>
    part.kind === 'binary' && part.operator === join ? [...terms(part.left), ...terms(part.right)] : [part];
  const rows = terms(whole).map(readRow);
  return rows.every((row) => row !== undefined) ? { join, isNegated: !!inner, rows } : undefined;
}

export function spellCondition({ join, isNegated, rows }: Condition): string {
  if (rows.length === 0) return 'true';
  const text = rows.map(spellRow).join(` ${join} `);
  return isNegated ? `not (${text})` : text;
}

export function describeCondition({ join, isNegated, rows }: Condition): string {
  if (rows.length === 0) return 'always';
  const text = rows.map(describeRow).join(` ${join} `);
  return isNegated ? `not (${text})` : text;
}

/** The value of a literal, a negative number included. */
export function valueOf(expression: Expression): Value | undefined {
  if (expression.kind === 'literal') return expression.value;
  if (expression.kind !== 'unary' || expression.operator !== '-') return undefined;
  const value = valueOf(expression.operand);
  return typeof value === 'number' ? -value : undefined;
}

export function spellValue(value: Value): string {
  if (typeof value === 'string') return quoted(value);
  // The language has no exponents.
  return value.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 100 });
}

export function describeValue(value: Value): string {
  return typeof value === 'string' ? `“${value}”` : String(value);
}

function negated(expression: Expression): Expression | undefined {
  return expression.kind === 'unary' && expression.operator === 'not' ? expression.operand : undefined;
}

function readRow(expression: Expression): Row | undefined {
  const subject = negated(expression) ?? expression;
  const holds = subject === expression;
  if (subject.kind === 'variable') return { kind: 'flag', name: subject.name, holds };
  if (subject.kind === 'visited') {
    const { scene = '', label } = subject.place;
    return { kind: 'visited', name: label ? `${scene}.${label}` : scene, holds };
  }
  if (expression.kind !== 'binary' || expression.left.kind !== 'variable') return undefined;
  const [{ name }, { operator }, value] = [expression.left, expression, valueOf(expression.right)];
  if (value === undefined || !(operator in COMPARISONS)) return undefined;
  if (typeof value !== 'boolean') return { kind: 'comparison', name, comparison: operator as Comparison, value };
  if (operator !== '==' && operator !== '!=') return undefined;
  return { kind: 'flag', name, holds: value === (operator === '==') };
}

function spellRow(row: Row): string {
  if (row.kind === 'comparison') return `${row.name} ${row.comparison} ${spellValue(row.value)}`;
  return `${row.holds ? '' : 'not '}${row.kind === 'flag' ? row.name : `visited(${row.name})`}`;
}

function describeRow(row: Row): string {
  if (row.kind === 'comparison') return `${row.name} ${COMPARISONS[row.comparison]} ${describeValue(row.value)}`;
  return row.kind === 'flag' ? `${row.name} is ${row.holds}` : `${row.name} was ${row.holds ? '' : 'not '}visited`;
}
