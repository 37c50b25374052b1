import { quoted } from '../../story/spelling.ts';
import { AND, ATOM, binary, call, COMPARISON, CONDITIONAL, NOT, operand, OR, SUM, truth } from '../expressions.ts';
import type { Expression, ValueType } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import type { Item, ListDefinition, Node } from './hierarchy.ts';

const MAX_LENGTH = 10_000;

/** An ink variable may change its type in play, so a number remembers what else it may be. */
export interface Scalar extends Expression {
  mayBeWhole?: boolean;
  mayBeBoolean?: boolean;
  /** Whether it may have more digits than ink shows. */
  mayBeLong?: boolean;
  /** The result of a function that does not always return one. */
  mayBeNothing?: boolean;
  /** A divert target is the text of its path. These are the places that it may name. */
  targets?: Node[];
  constant?: number | boolean | string;
}

/** A list is one condition for each item that it may hold. */
export interface List {
  type: 'list';
  items: Map<Item, Expression>;
  origins: ListDefinition[];
  /** Whether it may be a `()` that has never belonged to any of them. */
  mayBeRootless?: boolean;
}

export type Value = Scalar | List;

export function atom(text: string, type: ValueType): Scalar {
  return { text, type, rank: ATOM };
}

export function literal(constant: number | boolean | string): Scalar {
  if (typeof constant === 'string') return { ...atom(quoted(constant), 'string'), constant };
  const type = typeof constant === 'boolean' ? 'boolean' : Number.isInteger(constant) ? 'whole' : 'fraction';
  return { ...atom(constant.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 20 }), type), constant };
}

export const [TRUE, FALSE] = [literal(true), literal(false)];

export function bounded<T extends Expression>(value: T): T {
  if (value.text.length > MAX_LENGTH) throw new Unsupported(`This would take over ${MAX_LENGTH} characters to say`);
  return value;
}

export function isRandom(value: Value): boolean {
  return value.type !== 'list' && value.text.includes('random(');
}

export function scalar(value: Value): Scalar {
  if (value.type === 'list') throw new Unsupported('A list is used where a number or text is needed');
  return value;
}

export function compare(left: Expression, sign: string, right: Expression): Scalar {
  return binary(left, sign, right, COMPARISON, 'boolean');
}

export function not(value: Expression): Scalar {
  if (value.text === 'true' || value.text === 'false') return literal(value.text === 'false');
  if (value.rank === NOT && /^not [^(]/.test(value.text)) return { ...value, text: value.text.slice(4), rank: ATOM };
  return { text: `not ${operand(value)}`, type: 'boolean', rank: NOT };
}

function joined(values: Expression[], sign: string, rank: number, neutral: Scalar): Scalar {
  const settled = not(neutral);
  if (values.some(({ text }) => text === settled.text)) return settled;
  const [first = neutral, ...rest] = values.filter(({ text }) => text !== neutral.text);
  return rest.reduce((left, right) => bounded(binary(left, sign, right, rank, 'boolean')), first);
}

export function all(...values: Expression[]): Scalar {
  return joined(values, 'and', AND, TRUE);
}

export function any(...values: Expression[]): Scalar {
  return joined(values, 'or', OR, FALSE);
}

export function either(condition: Expression, yes: Scalar, no: Scalar): Scalar {
  if (condition.text === 'true' || condition.text === 'false') return condition.text === 'true' ? yes : no;
  const text = `${operand(condition, OR)} ? ${operand(yes, OR)} : ${no.text}`;
  return bounded({ text, type: yes.type, rank: CONDITIONAL });
}

export function asCondition(value: Value): Expression {
  if (value.type === 'list') return any(...value.items.values());
  return value.constant === undefined ? truth(value) : literal(Boolean(value.constant));
}

export function asNumber(value: Scalar): Scalar {
  if (value.type === 'string') throw new Unsupported('Text is used where a number is needed');
  return value.type === 'boolean' ? either(value, literal(1), literal(0)) : value;
}

export function sum(values: Scalar[]): Scalar {
  const [first = literal(0), ...rest] = values.map(asNumber);
  return rest.reduce((total, one) => bounded(binary(total, '+', one, SUM, 'whole')), first);
}

export function asText(value: Scalar): Scalar {
  if (value.type === 'string') return value;
  return value.constant === undefined ? call('text', [value], 'string') : literal(String(value.constant));
}
