import { any, conditional, truth } from '../conditions.ts';
import { binary, bounded, call, isRandom, literal, type Expression } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import type { Item, ListDefinition, Node } from './hierarchy.ts';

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

export function drawsRandom(value: Value): boolean {
  return value.type !== 'list' && isRandom(value);
}

export function scalar(value: Value): Scalar {
  if (value.type === 'list') throw new Unsupported('A list is used where a number or text is needed');
  return value;
}

export function asCondition(value: Value): Expression {
  if (value.type === 'list') return any([...value.items.values()]);
  return value.constant === undefined ? truth(value) : literal(Boolean(value.constant));
}

export function asNumber(value: Scalar): Scalar {
  if (value.type === 'string') throw new Unsupported('Text is used where a number is needed');
  return value.type === 'boolean' ? conditional(value, literal(1), literal(0)) : value;
}

export function sum(values: Scalar[]): Scalar {
  const [first = literal(0), ...rest] = values.map(asNumber);
  return rest.reduce((total, one) => bounded(binary(total, '+', one, 'whole')), first);
}

export function asText(value: Scalar): Scalar {
  if (value.type === 'string') return value;
  return value.constant === undefined ? call('text', [value], 'string') : literal(String(value.constant));
}
