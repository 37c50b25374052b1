import { all, any, compared, not } from '../conditions.ts';
import { binary, bounded, call, literal, negative } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import { listOperation } from './lists.ts';
import type { Scope } from './scope.ts';
import { asCondition, asNumber, asText, type Scalar, type Value } from './values.ts';

const SIGNS: Record<string, string> = { '&&': 'and', '||': 'or', mod: '%', has: '?', hasnt: '!?' };

export function operate(scope: Scope, left: Value, spelling: string, right: Value): Value {
  const sign = SIGNS[spelling] ?? spelling;
  if (sign === 'and' || sign === 'or') return (sign === 'and' ? all : any)([asCondition(left), asCondition(right)]);
  if (left.type === 'list' || right.type === 'list') return listOperation(left, sign, right);
  if (left.type === 'string' || right.type === 'string') {
    return bounded(onText(printed(scope, left), sign, printed(scope, right)));
  }
  if (/^[=!]=$/.test(sign) && left.type === right.type) return bounded(compared(left, sign, right));
  return bounded(onNumbers(scope, asNumber(left), sign, asNumber(right)));
}

export function negate(value: Scalar): Scalar {
  const number = asNumber(value);
  return { ...number, ...negative(number), constant: undefined, mayBeBoolean: false };
}

/** The type of a number that is worked out from others. */
export function typed(result: Scalar, from: Scalar[]): Scalar {
  const type = from.some((value) => value.type === 'fraction') ? 'fraction' : 'whole';
  const mayBeWhole = from.every((value) => value.type === 'whole' || value.mayBeWhole);
  return { ...result, type, mayBeWhole, mayBeLong: from.some((value) => value.mayBeLong) };
}

/** A value that is about to become text. */
export function printed(scope: Scope, value: Scalar): Scalar {
  if (value.mayBeNothing) scope.differs('Where the function returns nothing, this shows 0 or false');
  if (value.mayBeBoolean) scope.differs('This may be a number or true or false, and is always shown as a number');
  if (value.mayBeLong) scope.differs('A long fraction is shown to 12 digits, where ink shows 7');
  return value;
}

function onText(left: Scalar, sign: string, right: Scalar): Scalar {
  const [a, b] = [asText(left), asText(right)];
  if (sign === '+') return binary(a, sign, b, 'string');
  if (sign === '==' || sign === '!=') return compared(a, sign, b);
  if (!sign.endsWith('?')) throw new Unsupported(`"${sign}" does not work on text`);
  const contains = call('contains', [a, b], 'boolean');
  return sign === '?' ? contains : not(contains);
}

function onNumbers(scope: Scope, left: Scalar, sign: string, right: Scalar): Scalar {
  if (/^[<>=!]=?$/.test(sign)) return compared(left, sign, right);
  if (!/^[-+*/%]$/.test(sign)) throw new Unsupported(`"${sign}" does not work on numbers`);
  const result = typed(binary(left, sign, right, 'whole'), [left, right]);
  if (sign === '*' && [left, right].every(({ type }) => type === 'fraction')) {
    result.mayBeLong ||= left.constant === undefined || right.constant === undefined;
  }
  if (sign !== '/') return result;
  if (result.type === 'whole') return call('truncate', [result], 'whole');
  if (result.mayBeWhole) scope.differs('This keeps the fraction, which ink drops whenever both numbers are whole');
  return { ...result, mayBeLong: true };
}

export function power(base: Scalar, { constant }: Scalar): Scalar {
  if (typeof constant !== 'number' || !Number.isInteger(constant) || constant < 0 || constant > 16) {
    throw new Unsupported('POW comes over only with a fixed whole power of up to 16');
  }
  let result = constant > 0 ? base : literal(1);
  for (let done = 1; done < constant; done++) result = bounded(binary(result, '*', base, base.type));
  return result;
}
