import { all, any, compared, conditional, FALSE, not, TRUE } from '../conditions.ts';
import { literal, type Expression } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import type { Item, ListDefinition } from './hierarchy.ts';
import { append, type Prose } from './prose.ts';
import { asCondition, type List, type Scalar, type Value } from './values.ts';
import { byValue } from './variable.ts';

export function listOf(items: Item[], origins = items.map(({ parent }) => parent!)): List {
  return where(items, origins, () => TRUE);
}

export function where(items: Iterable<Item>, origins: ListDefinition[], holds: (item: Item) => Expression): List {
  const entries = [...new Set(items)].sort(byValue).map((item) => [item, holds(item)] as const);
  return {
    type: 'list',
    items: new Map(entries.filter(([, { text }]) => text !== 'false')),
    origins: [...new Set(origins)],
  };
}

export function has({ items }: List, item: Item | undefined): Expression {
  return (item && items.get(item)) ?? FALSE;
}

function equal(a: Scalar, b: Scalar): Expression {
  return a.constant === undefined || b.constant === undefined
    ? compared(a, '==', b)
    : literal(a.constant === b.constant);
}

export function listOperation(left: Value, sign: string, right: Value): Value {
  if (left.type === 'list' && right.type === 'whole' && (sign === '+' || sign === '-'))
    return shifted(left, sign, right);
  if (left.type !== 'list' || right.type !== 'list') throw new Unsupported(`"${sign}" needs a list on both sides`);
  const [own, others] = [[...left.items.keys()], [...right.items.keys()]];
  const both = [...new Set([...own, ...others])];
  const [filled, otherFilled] = [asCondition(left), asCondition(right)];
  switch (sign) {
    case '+':
      return where(both, [...left.origins, ...right.origins], (item) => any([has(left, item), has(right, item)]));
    case '-':
      return where(own, left.origins, (item) => all([has(left, item), not(has(right, item))]));
    case '^':
      return where(own, left.origins, (item) => all([has(left, item), has(right, item)]));
    case '?':
      return all([otherFilled, ...others.map((item) => any([not(has(right, item)), has(left, item)]))]);
    case '==':
      return all(both.map((item) => agree(has(left, item), has(right, item))));
    case '!?':
    case '!=':
      return not(asCondition(listOperation(left, sign === '!?' ? '?' : '==', right)));
    case '<':
    case '<=':
      return listOperation(right, sign.replace('<', '>'), left);
    case '>':
      return all([filled, any([not(otherFilled), compared(edge(left, 'min'), sign, edge(right, 'max'))])]);
    case '>=': {
      const edges = (['min', 'max'] as const).map((side) => compared(edge(left, side), sign, edge(right, side)));
      return all([filled, any([not(otherFilled), all(edges)])]);
    }
    default:
      throw new Unsupported(`"${sign}" does not work on lists`);
  }
}

function agree(a: Scalar, b: Scalar): Expression {
  if (b.constant !== undefined) return b.constant ? a : not(a);
  return a.constant === undefined ? compared(a, '==', b) : agree(b, a);
}

function shifted(list: List, sign: string, by: Scalar): List {
  const items = list.origins.flatMap(({ itemDefinitions }) => itemDefinitions);
  return where(items, list.origins, (to) =>
    any(
      [...list.items]
        .filter(([from]) => from.parent === to.parent)
        .map(([from, held]) =>
          all([held, equal(by, literal((to.seriesValue - from.seriesValue) * (sign === '+' ? 1 : -1)))]),
        ),
    ),
  );
}

/** The value of the lowest or highest item, or 0. */
export function edge({ items }: List, side: 'min' | 'max'): Scalar {
  const lastFirst = side === 'max' ? [...items] : [...items].toReversed();
  return lastFirst.reduce((rest, [item, held]) => conditional(held, literal(item.seriesValue), rest), literal(0));
}

export function numbered(origin: ListDefinition, number: Scalar): List {
  return where(origin.itemDefinitions, [origin], ({ seriesValue }) => equal(number, literal(seriesValue)));
}

export function listProse({ items }: List): Prose {
  const when = (condition: Expression, yes: Prose): Prose =>
    condition.text === 'true' ? yes : condition.text === 'false' ? [] : [{ kind: 'if', condition, yes, no: [] }];
  const prose: Prose = [];
  let earlier: Expression = FALSE;
  for (const [{ name }, held] of items) {
    append(prose, when(held, append(when(earlier, [', ']), [name!])));
    earlier = any([earlier, held]);
  }
  return prose;
}
