import { all, any, compared, not } from '../conditions.ts';
import { negative } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import { arithmetic, nearest, type Sign } from './arithmetic.ts';
import { literal, numeric, ROUGH, type Differs, type Value } from './values.ts';

export function operation(sign: string, values: Value[], differs: Differs): Value {
  const [left, right] = values as [Value, Value?];
  const wanted = /^\w/.test(sign)
    ? 'boolean'
    : /^[=!]/.test(sign) || (sign === '+' && left.type === 'string')
      ? left.type
      : 'fraction';
  if (values.some(({ type }) => type !== wanted)) throw new Unsupported(`"${sign}" cannot take values of these types`);
  if (!right) return sign === 'not' ? not(left) : negated(left);
  if (sign === 'and' || sign === 'or') return (sign === 'and' ? all : any)(values);
  // Yarn makes both sides of a remainder whole.
  if (sign === '%') return arithmetic(nearest(left, differs), sign, nearest(right, differs));
  if (/^[-+*/]/.test(sign)) return arithmetic(left, sign as Sign, right);
  return comparison(left, sign === 'xor' ? '!=' : (sign as Sign), right, differs);
}

function negated(value: Value): Value {
  if (value.constant !== undefined) return literal(-Number(value.constant));
  return numeric(negative(value), value.grain);
}

function comparison(left: Value, sign: Sign, right: Value, differs: Differs): Value {
  if (/^[=!]/.test(sign) && (left.grain === ROUGH || right.grain === ROUGH))
    differs('Yarn keeps fewer digits of a fraction, so the two may be equal there and not here');
  return compared(left, sign, right);
}
