// Python's values, as a story holds them. None is the text "None", or else zero beside a flag.
import { all, compared, conditional, not, truth } from '../conditions.ts';
import { call, isRandom, literal as spelled, sameType, type Expression } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';

export interface Value extends Expression {
  /** It may be None. */
  nullable?: boolean;
  /** For a number or boolean that may be None: whether it is not. */
  given?: Expression;
  /** Every text that it can be, where that is known. */
  texts?: string[];
  /** It holds what the reader typed, which comes without spaces around it. */
  typed?: boolean;
}

/** What names mean at one place in a script. */
export interface Scope {
  value(name: string): Value | undefined;
  /** What a list or set may hold, each with how many times it does. */
  members(name: string): { item: Value; count: Value }[] | undefined;
}

const MAX_WRITTEN_LENGTH = 5000;

export const NONE: Value = { ...literal('None'), nullable: true };

export function literal(constant: string | number | boolean): Value {
  return { ...spelled(constant), texts: typeof constant === 'string' ? [constant] : undefined };
}

export function zeroOf({ type, nullable }: Pick<Value, 'type' | 'nullable'>): Value {
  if (type === 'string') return nullable ? NONE : literal('');
  return literal(type === 'boolean' ? false : 0);
}

/** A value that is about to be written out more than once. */
export function repeated<T extends Expression>(value: T): T {
  if (isRandom(value)) throw new Unsupported('A random value would be drawn twice');
  if (value.text.length > MAX_WRITTEN_LENGTH) throw new Unsupported('The expression is too long to write out');
  return value;
}

export function either(test: Expression, yes: Value, no: Value): Value {
  const nullable = yes.nullable || no.nullable;
  if (!sameType(yes.type, no.type) || (nullable && yes.type !== 'string')) {
    throw new Unsupported('A value in a story has one type');
  }
  const { text, rank } = conditional(test, yes, no);
  return {
    text,
    rank,
    type: yes.type === no.type ? yes.type : 'fraction',
    nullable,
    texts: yes.texts && no.texts && [...new Set([...yes.texts, ...no.texts])],
  };
}

export function isNone(value: Value): Expression {
  if (value === NONE || !value.nullable) return literal(value === NONE);
  if (value.type === 'string') return compared(value, '==', NONE);
  if (!value.given) throw new Unsupported(`A story cannot tell whether ${value.text} is None`);
  return not(value.given);
}

export function isTrue(value: Value): Expression {
  if (value.type !== 'string' || !value.nullable) return truth(value);
  const given = compared(value, '!=', NONE);
  return value.texts?.includes('') === false ? given : all([given, truth(repeated(value))]);
}

/** Python counts True as 1. */
export function asNumber(value: Value): Value {
  return value.type === 'boolean' ? either(value, literal(1), literal(0)) : value;
}

export function equals(left: Value, right: Value): Expression {
  if (left === NONE || right === NONE) return isNone(left === NONE ? right : left);
  const [a, b] = left.type === right.type ? [left, right] : [asNumber(left), asNumber(right)];
  if (!sameType(a.type, b.type)) throw new Unsupported(`A story cannot compare ${a.text} with ${b.text}`);
  const same = compared(a, '==', b);
  if (a.type === 'string' || /^(?:true|[1-9]\d*)$/.test(right.text)) return same;
  if (left.nullable && right.nullable) return all([compared(isNone(left), '==', isNone(right)), same]);
  return left.nullable || right.nullable ? all([not(isNone(left.nullable ? left : right)), same]) : same;
}

/** A value as Python prints it. Numbers are left as they are, since prose takes them so. */
export function printed(value: Value): Value {
  if (value.type === 'string') return { ...value, nullable: false };
  const plain = { ...value, nullable: false };
  let shown: Value = plain;
  if (value.type === 'boolean') shown = either(plain, literal('True'), literal('False'));
  return value.nullable ? either(isNone(value), literal('None'), asText(shown)) : shown;
}

export function asText(value: Value): Value {
  if (value.type === 'fraction') throw new Unsupported('A story shows fractions in its own way');
  const shown = printed(value);
  return shown.type === 'string' ? shown : call('text', [shown], 'string');
}
