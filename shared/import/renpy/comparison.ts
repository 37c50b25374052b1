import { all, any, compared, not } from '../conditions.ts';
import { call, isNumber, type Expression } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import { CHANCE, roll } from './functions.ts';
import { asNumber, equals, isTrue, literal, NONE, repeated, type Scope, type Value } from './values.ts';

export type Members = NonNullable<ReturnType<Scope['members']>>;

export function comparison(left: Value, sign: string, right: Value): Expression {
  if (sign === '==' || sign === '!=') {
    const same = equals(left, right);
    if (sign === '==') return same;
    return same.text === compared(left, '==', right).text ? compared(left, sign, right) : not(same);
  }
  if (sign.startsWith('is')) {
    if (right !== NONE && (right.type !== 'boolean' || left.type !== 'boolean')) {
      throw new Unsupported('A story can use "is" only with None, True and False');
    }
    return comparison(left, sign === 'is' ? '==' : '!=', right);
  }
  const percent = Number((Number(right.text) * 100).toFixed(6));
  if (left === CHANCE && Number.isInteger(percent))
    return compared(roll(1, 100), sign[0] === '<' ? '<=' : '>', literal(percent));
  const [a, b] = [asNumber(left), asNumber(right)];
  if (!isNumber(a.type) || !isNumber(b.type)) throw new Unsupported(`"${sign}" takes only numbers in a story`);
  return compared(a, sign, b);
}

/** Python's `in`, for a string or for a list or set. */
export function within(item: Value, whole: Value | Members): Expression {
  if (!Array.isArray(whole)) {
    if (item.type !== 'string' || whole.type !== 'string') throw new Unsupported('"in" needs a text or a list');
    return call('contains', [whole, item], 'boolean');
  }
  if (
    item.text.startsWith('"') &&
    item.texts?.length === 1 &&
    whole.every((member) => member.item.texts?.length === 1)
  ) {
    return any(whole.filter((member) => member.item.texts![0] === item.texts![0]).map(({ count }) => isTrue(count)));
  }
  return any(whole.map((member) => all([equals(repeated(item), member.item), isTrue(member.count)])));
}
