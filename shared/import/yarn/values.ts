import { compared, conditional } from '../conditions.ts';
import { ATOM, call, isNumber, isRandom, literal as spelled, PRODUCT, type Expression } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import type { Constant } from './script.ts';

/**
 * Yarn's numbers have 32 bits and a story's 64. The two hold whole numbers and binary fractions alike, print a short
 * decimal alike, and differ in the last digits of a rough one.
 */
export const [WHOLE, BINARY, DECIMAL, ROUGH] = [0, 1, 2, 3];

export type Differs = (reason: string) => void;

/** A story expression, with what is known of it before play. */
export interface Value extends Expression {
  grain?: number;
  /** Of an enum: what each case stands for. The story holds the name of the case. */
  cases?: ReadonlyMap<string, Constant>;
}

/** A number is the shortest that Yarn takes for the same. */
export function literal(constant: Constant): Value {
  if (typeof constant !== 'number') return spelled(constant);
  const single = Math.fround(constant);
  let digits = 1;
  while (Number.isFinite(single) && Math.fround(Number(single.toPrecision(digits))) !== single) digits++;
  const short = Number(single.toPrecision(digits));
  const grain = Number.isInteger(short) ? WHOLE : short === single ? BINARY : DECIMAL;
  return { ...spelled(short), type: 'fraction', rank: short < 0 ? PRODUCT : ATOM, grain };
}

export function numeric(expression: Expression, grain: number = WHOLE): Value {
  return { text: expression.text, rank: expression.rank, type: 'fraction', grain };
}

export function equals(value: Value, other: Constant): Value {
  return compared(value, '==', literal(other));
}

export function either(condition: Value, yes: Value, no: Value): Value {
  return { grain: Math.max(yes.grain ?? WHOLE, no.grain ?? WHOLE), ...conditional(condition, yes, no) };
}

/** The value that is listed for `key`, or else `otherwise`. */
export function lookUp(key: Value, table: [Constant, Value][], otherwise: Value): Value {
  if (key.constant !== undefined) return table.find(([name]) => name === key.constant)?.[1] ?? otherwise;
  return table.reduceRight((rest, [name, value]) => either(equals(steady(key), name), value, rest), otherwise);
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
  return value.constant === undefined ? call('text', [value], 'string') : literal(String(value.constant));
}
