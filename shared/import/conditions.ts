import { atom, binary, bounded, CONDITIONAL, literal, NOT, operand, OR, type Expression } from './expressions.ts';

export const [TRUE, FALSE] = [literal(true), literal(false)];

export function compared(left: Expression, sign: string, right: Expression): Expression {
  return binary(left, sign, right, 'boolean');
}

/** Whether a value is other than false, zero or empty. */
export function truth(value: Expression): Expression {
  return value.type === 'boolean' ? value : compared(value, '!=', literal(value.type === 'string' ? '' : 0));
}

export function not(condition: Expression): Expression {
  const { text, rank } = condition;
  if (isFixed(condition)) return literal(text === 'false');
  if (rank === NOT) return atom(text.slice('not '.length), 'boolean');
  const [, left, sign, right] = /^(\p{ID_Continue}+) ([=!])= ([\d.]+|"[^"]*")$/u.exec(text) ?? [];
  if (sign) return { ...condition, text: `${left} ${sign === '=' ? '!' : '='}= ${right}` };
  return { text: `not ${operand(condition)}`, type: 'boolean', rank: NOT };
}

export function all(conditions: Expression[]): Expression {
  return joined(conditions, 'and', TRUE);
}

export function any(conditions: Expression[]): Expression {
  return joined(conditions, 'or', FALSE);
}

/** `condition ? yes : no`, or just one of the two if the condition is fixed. */
export function conditional(condition: Expression, yes: Expression, no: Expression): Expression {
  if (isFixed(condition)) return condition.text === 'true' ? yes : no;
  const text = `${operand(condition, OR)} ? ${operand(yes, OR)} : ${no.text}`;
  return bounded({ text, type: yes.type, rank: CONDITIONAL });
}

function isFixed({ text }: Expression): boolean {
  return text === 'true' || text === 'false';
}

function joined(conditions: Expression[], sign: string, neutral: Expression): Expression {
  const open = conditions.filter(({ text }) => text !== neutral.text);
  if (open.some(isFixed)) return not(neutral);
  const [first = neutral, ...rest] = open;
  return rest.reduce((left, right) => bounded(binary(left, sign, right, 'boolean')), first);
}
