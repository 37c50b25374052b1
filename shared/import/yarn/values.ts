import { quoted } from '../../story/spelling.ts';
import { ATOM, binary, call, COMPARISON, CONDITIONAL, isNumber, operand, OR, PRODUCT } from '../expressions.ts';
import type { Expression } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import type { Constant } from './script.ts';

/**
 * Yarn's numbers have 32 bits and a story's 64. The two hold whole numbers and binary fractions alike, print a short
 * decimal alike, and differ in the last digits of a rough one.
 */
export const [WHOLE, BINARY, DECIMAL, ROUGH] = [0, 1, 2, 3];

// A story's numbers have no exponent.
const DIGITS = new Intl.NumberFormat('en', { useGrouping: false, maximumFractionDigits: 50 });

export type Differs = (reason: string) => void;

/** A story expression, with what is known of it before play. */
export interface Value extends Expression {
  known?: Constant;
  grain?: number;
  /** Of an enum: what each case stands for. The story holds the name of the case. */
  cases?: ReadonlyMap<string, Constant>;
}

export function literal(known: Constant): Value {
  if (typeof known === 'string') return { text: quoted(known), type: 'string', rank: ATOM, known };
  if (typeof known === 'boolean') return { text: String(known), type: 'boolean', rank: ATOM, known };
  const single = Math.fround(known);
  if (!Number.isFinite(single)) throw new Unsupported('A story has no infinite numbers');
  let digits = 1;
  while (Math.fround(Number(single.toPrecision(digits))) !== single) digits++;
  const short = Number(single.toPrecision(digits));
  const text = DIGITS.format(short);
  const grain = Number.isInteger(short) ? WHOLE : short === single ? BINARY : DECIMAL;
  return { text, type: 'fraction', rank: short < 0 ? PRODUCT : ATOM, known: short, grain };
}

export function numeric(expression: Expression, grain: number = WHOLE): Value {
  return { text: expression.text, rank: expression.rank, type: 'fraction', grain };
}

export function equals(value: Value, other: Constant): Value {
  return binary(value, '==', literal(other), COMPARISON, 'boolean');
}

export function either(condition: Value, yes: Value, no: Value): Value {
  if (condition.known !== undefined) return condition.known ? yes : no;
  const text = `${operand(condition, OR)} ? ${operand(yes, OR)} : ${no.text}`;
  return { text, type: yes.type, rank: CONDITIONAL, grain: Math.max(yes.grain ?? WHOLE, no.grain ?? WHOLE) };
}

/** The value that is listed for `key`, or else `otherwise`. */
export function lookUp(key: Value, table: [Constant, Value][], otherwise: Value): Value {
  if (key.known !== undefined) return table.find(([name]) => name === key.known)?.[1] ?? otherwise;
  return table.reduceRight((rest, [name, value]) => either(equals(steady(key), name), value, rest), otherwise);
}

export function isRandom({ text }: Value): boolean {
  return /\brandom\(/.test(text);
}

/** For a value that is about to be written more than once. */
export function steady(value: Value): Value {
  if (isRandom(value)) throw new Unsupported('It would draw a new random number at each use. Put it in a variable');
  return value;
}

/** What the case of an enum stands for. Other values stand for themselves. */
export function raw(value: Value): Value {
  if (!value.cases) return value;
  const table = [...value.cases].map(([name, meant]): [string, Value] => [name, literal(meant)]);
  const [, last] = table.pop()!;
  return lookUp(value, table, last);
}

/** What to put between braces for the value to read as it does in Yarn. */
export function shown(given: Value, differs: Differs): Value {
  const value = raw(given);
  if (value.grain === ROUGH) differs('Yarn shows a fraction to about 7 digits, and a story to 12');
  return value.type === 'boolean' ? either(value, literal('True'), literal('False')) : value;
}

export function asText(given: Value, differs: Differs): Value {
  const value = shown(given, differs);
  if (!isNumber(value.type)) return value;
  return value.known === undefined ? call('text', [value], 'string') : literal(String(value.known));
}
