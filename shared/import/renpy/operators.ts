import { Unsupported } from './scanner.ts';

/** Python prints whole numbers and fractions differently, so they are told apart. */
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

export function arithmetic(left: Expression, sign: string, right: Expression): Expression {
  if (sign === '+' && left.type === 'string' && right.type === 'string')
    return binary(left, sign, right, SUM, 'string');
  if (!isNumber(left.type) || !isNumber(right.type)) throw new Unsupported(`"${sign}" takes only numbers in a story`);
  const type = left.type === 'whole' && right.type === 'whole' && sign !== '/' ? 'whole' : 'fraction';
  if (sign === '//') return { text: `floor(${binary(left, '/', right, PRODUCT, type).text})`, type, rank: ATOM };
  if (sign === '%') {
    if (right.text.includes('random(')) throw new Unsupported('A story cannot take the remainder by a random number');
    // Python's remainder has the sign of the divisor, and a story's that of the dividend.
    return binary(binary(binary(left, '%', right, PRODUCT, type), '+', right, SUM, type), '%', right, PRODUCT, type);
  }
  return binary(left, sign, right, '+-'.includes(sign) ? SUM : PRODUCT, type);
}
