import type { Operator, Rounding } from '../../runtime/program.ts';
import { operate, rounded } from '../../runtime/values.ts';
import { binary, call, isRandom, PRODUCT } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import { BINARY, DECIMAL, either, equals, literal, numeric, ROUGH, WHOLE, type Differs, type Value } from './values.ts';

export type Sign = Exclude<Operator, 'and' | 'or'>;

const TWO = literal(2);
export const RANDOM: Value = { text: 'random(0, 999999) / 1000000', type: 'fraction', rank: PRODUCT, grain: ROUGH };

export function arithmetic(left: Value, sign: Sign, right: Value): Value {
  const written = binary(left, sign, right, left.type);
  const isKnown = left.constant !== undefined && right.constant !== undefined;
  if (left.type === 'string') return isKnown ? literal(`${left.constant}${right.constant}`) : written;
  if (right.constant === 0 && (sign === '/' || sign === '%')) throw new Unsupported('A story cannot divide by zero');
  if (!isKnown) return numeric(written, grainOf(left, sign, right));
  const [a, b] = [Number(left.constant), Number(right.constant)];
  const result = literal(operate(sign, Math.fround(a), Math.fround(b)));
  // The author's sum stays wherever it comes to the same.
  return result.constant === operate(sign, a, b) ? { ...result, ...written } : result;
}

function grainOf({ grain: first = WHOLE }: Value, sign: Sign, { grain: second = WHOLE, constant }: Value): number {
  const grain = Math.max(first, second);
  if (grain >= DECIMAL) return ROUGH;
  if (sign !== '/') return grain;
  if (1024 % Number(constant) === 0) return BINARY;
  return grain === WHOLE && 1000 % Number(constant) === 0 ? DECIMAL : ROUGH;
}

export function whole(how: Rounding, value: Value): Value {
  const constant = value.constant === undefined ? undefined : rounded(how, Number(value.constant));
  return { ...numeric(call(how, [value], 'whole')), constant };
}

export function remainder(value: Value): Value {
  return binary(value, '%', literal(1), 'fraction');
}

/** Yarn rounds a half to the even side, and a story upwards. */
export function nearest(value: Value, differs: Differs): Value {
  if (value.grain === WHOLE) return value;
  const up = whole('round', value);
  const even = arithmetic(TWO, '*', whole('round', arithmetic(value, '/', TWO)));
  if (value.constant !== undefined) return Math.abs(Number(value.constant) % 1) === 0.5 ? literal(even.constant!) : up;
  if (value.text.includes(RANDOM.text)) return up;
  if (!isRandom(value)) return either(equals(call('abs', [remainder(value)], 'fraction'), 0.5), even, up);
  differs('Yarn rounds a half to the even side, and here it goes up');
  return up;
}
