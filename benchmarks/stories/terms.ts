import type { Operator } from '../../shared/runtime/program.ts';
import { operate } from '../../shared/runtime/values.ts';

/** An expression that both languages write alike. A string names a variable. */
export type Term = number | boolean | string | [Term, Operator, Term];
export type Values = Map<string, number | boolean>;

const RANKS = ['and or', '== != < <= > >=', '+ -', '* / %'].map((rank) => rank.split(' '));
const rankOf = (operator: Operator): number => RANKS.findIndex((rank) => rank.includes(operator));

export const not = (flag: string): Term => [flag, '==', false];
export const allOf = (terms: Term[]): Term => terms.reduce((all, term) => [all, 'and', term]);

export function spell(term: Term, within?: Operator): string {
  if (typeof term !== 'object') return String(term);
  const [left, operator, right] = term;
  if (right === false) return `not ${spell(left)}`;
  const text = `${spell(left, operator)} ${operator} ${spell(right, operator)}`;
  return within && within !== operator && rankOf(operator) <= rankOf(within) ? `(${text})` : text;
}

export function spellChange(variable: string, to: Term): string {
  const steps = typeof to === 'object' && to[0] === variable && ['+', '-'].includes(to[1]);
  return steps ? `${variable} ${to[1]}= ${spell(to[2])}` : `${variable} = ${spell(to)}`;
}

export function valueOf(term: Term, values: Values): number | boolean {
  if (typeof term !== 'object') return typeof term === 'string' ? values.get(term)! : term;
  const [left, operator, right] = [valueOf(term[0], values), term[1], valueOf(term[2], values)];
  if (operator === 'and') return left && right;
  return operator === 'or' ? left || right : (operate(operator, left, right) as number | boolean);
}
