/** Other languages divide and print whole numbers and fractions differently, so they are told apart. */
export type ValueType = 'whole' | 'fraction' | 'boolean' | 'string';

/** An expression in the story language. */
export interface Expression {
  text: string;
  type: ValueType;
  /** How tightly it binds, to know when it needs brackets. */
  rank: number;
}

export const [CONDITIONAL, OR, AND, NOT, COMPARISON, SUM, PRODUCT, ATOM] = [0, 1, 2, 3, 4, 5, 6, 7];

export function isNumber(type: ValueType): boolean {
  return type === 'whole' || type === 'fraction';
}

export function sameType(a: ValueType, b: ValueType): boolean {
  return a === b || (isNumber(a) && isNumber(b));
}

export function operand({ text, rank }: Expression, least: number = ATOM): string {
  return rank < least ? `(${text})` : text;
}

export function binary(left: Expression, sign: string, right: Expression, rank: number, type: ValueType): Expression {
  return { text: `${operand(left, rank === COMPARISON ? SUM : rank)} ${sign} ${operand(right, rank + 1)}`, type, rank };
}

export function truth(value: Expression): Expression {
  if (value.type === 'boolean') return value;
  return binary(
    value,
    '!=',
    { ...value, text: value.type === 'string' ? '""' : '0', rank: ATOM },
    COMPARISON,
    'boolean',
  );
}

export function call(name: string, values: Expression[], type: ValueType): Expression {
  return { text: `${name}(${values.map(({ text }) => text).join(', ')})`, type, rank: ATOM };
}
