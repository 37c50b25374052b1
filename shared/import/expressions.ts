import { quoted } from '../story/spelling.ts';
import { Unsupported } from './unsupported.ts';

/** Other languages divide and print whole numbers and fractions differently, so they are told apart. */
export type ValueType = 'whole' | 'fraction' | 'boolean' | 'string';

/** An expression in the story language. */
export interface Expression {
  text: string;
  type: ValueType;
  /** How tightly it binds, to know when it needs brackets. */
  rank: number;
  /** Its value, where that is known before play. */
  constant?: number | boolean | string;
}

export const [CONDITIONAL, OR, AND, NOT, COMPARISON, SUM, PRODUCT, ATOM] = [0, 1, 2, 3, 4, 5, 6, 7];

const RANKS: Record<string, number> = {
  or: OR,
  and: AND,
  '+': SUM,
  '-': SUM,
  '*': PRODUCT,
  '/': PRODUCT,
  '%': PRODUCT,
};
const MAX_LENGTH = 10_000;
// A story's numbers have no exponent.
const DIGITS = new Intl.NumberFormat('en', { useGrouping: false, maximumFractionDigits: 50 });

export function isNumber(type: ValueType): boolean {
  return type === 'whole' || type === 'fraction';
}

export function sameType(a: ValueType, b: ValueType): boolean {
  return a === b || (isNumber(a) && isNumber(b));
}

export function isRandom({ text }: Expression): boolean {
  return /\brandom\(/.test(text);
}

export function atom(text: string, type: ValueType): Expression {
  return { text, type, rank: ATOM };
}

export function literal(constant: number | boolean | string): Expression {
  if (typeof constant === 'string') return { text: quoted(constant), type: 'string', rank: ATOM, constant };
  if (typeof constant === 'boolean') return { text: String(constant), type: 'boolean', rank: ATOM, constant };
  if (Number.isSafeInteger(constant)) return { text: String(constant), type: 'whole', rank: ATOM, constant };
  if (!Number.isFinite(constant)) throw new Unsupported('A story has no infinite numbers');
  const type = Number.isInteger(constant) ? 'whole' : 'fraction';
  return { text: DIGITS.format(constant), type, rank: ATOM, constant };
}

export function operand({ text, rank }: Expression, least: number = ATOM): string {
  return rank < least ? `(${text})` : text;
}

export function negative(value: Expression): Expression {
  return atom(`-${operand(value)}`, value.type);
}

export function binary(left: Expression, sign: string, right: Expression, type: ValueType): Expression {
  const rank = RANKS[sign] ?? COMPARISON;
  return { text: `${operand(left, rank === COMPARISON ? SUM : rank)} ${sign} ${operand(right, rank + 1)}`, type, rank };
}

export function call(name: string, values: Expression[], type: ValueType): Expression {
  return atom(`${name}(${values.map(({ text }) => text).join(', ')})`, type);
}

/** A part that is written out twice at each level would double without end. */
export function bounded<T extends Expression>(value: T): T {
  if (value.text.length > MAX_LENGTH) throw new Unsupported(`This would take over ${MAX_LENGTH} characters to say`);
  return value;
}
