import type { Operator, Rounding } from '../../runtime/program.ts';
import { operate, rounded } from '../../runtime/values.ts';
import { binary, call, PRODUCT, SUM } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import { BINARY, DECIMAL, either, equals, isRandom, literal, numeric, ROUGH, WHOLE } from './values.ts';
import type { Differs, Value } from './values.ts';

export type Sign = Exclude<Operator, 'and' | 'or'>;

const TWO = literal(2);
export const RANDOM: Value = { text: 'random(0, 999999) / 1000000', type: 'fraction', rank: PRODUCT, grain: ROUGH };

export function arithmetic(left: Value, sign: Sign, right: Value): Value {
  const written = binary(left, sign, right, sign === '+' || sign === '-' ? SUM : PRODUCT, left.type);
  const isKnown = left.known !== undefined && right.known !== undefined;
  if (left.type === 'string') return isKnown ? literal(`${left.known}${right.known}`) : written;
  if (right.known === 0 && (sign === '/' || sign === '%')) throw new Unsupported('A story cannot divide by zero');
  if (!isKnown) return numeric(written, grainOf(left, sign, right));
  const [a, b] = [Number(left.known), Number(right.known)];
  const result = literal(operate(sign, Math.fround(a), Math.fround(b)));
  // The author's sum stays wherever it comes to the same.
  return result.known === operate(sign, a, b) ? { ...result, ...written } : result;
}

function grainOf({ grain: first = WHOLE }: Value, sign: Sign, { grain: second = WHOLE, known }: Value): number {
  const grain = Math.max(first, second);
  if (grain >= DECIMAL) return ROUGH;
  if (sign !== '/') return grain;
  if (1024 % Number(known) === 0) return BINARY;
  return grain === WHOLE && 1000 % Number(known) === 0 ? DECIMAL : ROUGH;
}

export function whole(how: Rounding, value: Value): Value {
  const known = value.known === undefined ? undefined : rounded(how, Number(value.known));
  return { ...numeric(call(how, [value], 'whole')), known };
}

export function remainder(value: Value): Value {
  return binary(value, '%', literal(1), PRODUCT, 'fraction');
}

/** Yarn rounds a half to the even side, and a story upwards. */
export function nearest(value: Value, differs: Differs): Value {
  if (value.grain === WHOLE) return value;
  const up = whole('round', value);
  const even = arithmetic(TWO, '*', whole('round', arithmetic(value, '/', TWO)));
  if (value.known !== undefined) return Math.abs(Number(value.known) % 1) === 0.5 ? literal(even.known!) : up;
  if (value.text.includes(RANDOM.text)) return up;
  if (!isRandom(value)) return either(equals(call('abs', [remainder(value)], 'fraction'), 0.5), even, up);
  differs('Yarn rounds a half to the even side, and here it goes up');
  return up;
}
