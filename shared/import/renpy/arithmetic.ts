import { binary, call, isNumber, type Expression } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import { asNumber, literal, repeated, type Value } from './values.ts';

const MAX_KNOWN_TEXTS = 100;

export function arithmetic(first: Value, sign: string, second: Value): Value {
  if (sign === '+' && first.type === 'string' && second.type === 'string') return joined([first, second]);
  const [left, right] = [asNumber(first), asNumber(second)];
  if (!isNumber(left.type) || !isNumber(right.type)) throw new Unsupported(`"${sign}" takes only numbers in a story`);
  const type = left.type === 'whole' && right.type === 'whole' && sign !== '/' ? 'whole' : 'fraction';
  if (sign === '//') return call('floor', [binary(left, '/', right, type)], type);
  if (sign === '%') {
    // Python's remainder has the sign of the divisor, and a story's that of the dividend.
    const remainder = (value: Expression): Expression => binary(value, '%', repeated(right), type);
    return remainder(binary(remainder(left), '+', right, type));
  }
  return binary(left, sign, right, type);
}

export function joined(texts: Value[]): Value {
  const [first = literal(''), ...rest] = texts.filter(({ text }) => text !== '""');
  return rest.reduce((left, right) => {
    const known = left.texts && right.texts && left.texts.length * right.texts.length <= MAX_KNOWN_TEXTS;
    const all = known ? left.texts!.flatMap((start) => right.texts!.map((end) => start + end)) : undefined;
    return { ...binary(left, '+', right, 'string'), texts: all };
  }, first);
}
