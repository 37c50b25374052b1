import { all, any, compared, not, TRUE } from '../conditions.ts';
import { call, literal, type Expression } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import { edge, has, listOperation, where } from './lists.ts';
import type { Scope } from './scope.ts';
import { asCondition, scalar, sum, type List, type Value } from './values.ts';
import { byValue } from './variable.ts';

export function listFunction(scope: Scope, name: string, list: List, [low, high]: Value[]): Value {
  switch (name) {
    case 'LIST_COUNT':
      return sum([...list.items.values()]);
    case 'LIST_VALUE':
      return edge(list, 'max');
    case 'LIST_MIN':
    case 'LIST_MAX':
      return extreme(list, name === 'LIST_MIN' ? 'min' : 'max');
    case 'LIST_ALL':
      return universe(scope, list);
    case 'LIST_INVERT':
      return listOperation(universe(scope, list), '-', list);
    case 'LIST_RANDOM':
      return drawn(scope, list);
    case 'LIST_RANGE':
      return where(list.items.keys(), list.origins, (item) =>
        all([has(list, item), isWithin(item.seriesValue, low!, 'min'), isWithin(item.seriesValue, high!, 'max')]),
      );
    default:
      throw new Unsupported(`A story has no ${name}`);
  }
}

function isWithin(seriesValue: number, bound: Value, side: 'min' | 'max'): Expression {
  if (bound.type === 'list') return any([not(asCondition(bound)), isWithin(seriesValue, edge(bound, side), side)]);
  if (typeof bound.constant !== 'number') return compared(bound, side === 'min' ? '<=' : '>=', literal(seriesValue));
  return literal(side === 'min' ? bound.constant <= seriesValue : bound.constant >= seriesValue);
}

function extreme(list: List, side: 'min' | 'max'): List {
  const items = [...list.items.keys()];
  if (new Set(items.map(({ seriesValue }) => seriesValue)).size < items.length) {
    throw new Unsupported('Items of this list share a value, so which comes first is not settled');
  }
  return where(items, list.origins, (item) => {
    const beyond = items.filter((other) => byValue(other, item) * (side === 'max' ? 1 : -1) > 0);
    return all([has(list, item), not(any(beyond.map((other) => has(list, other))))]);
  });
}

/** Every item of the lists that a value draws on. */
function universe(scope: Scope, list: List): List {
  const { origins } = list;
  if ((origins.length > 1 || list.mayBeRootless) && asCondition(list).text !== 'true') {
    scope.differs('While this is empty, ink may count it as part of other lists than the story does');
  }
  const items = origins.flatMap(({ itemDefinitions }) => itemDefinitions);
  return where(items, origins, ({ parent }) =>
    origins.length === 1 ? TRUE : any(parent!.itemDefinitions.map((item) => has(list, item))),
  );
}

function drawn(scope: Scope, list: List): List {
  const [items, held] = [[...list.items.keys()], [...list.items.values()]];
  const count = call('max', [sum(held), literal(1)], 'whole');
  const draw = scalar(scope.keep(call('random', [literal(1), count], 'whole')));
  return where(items, list.origins, (item) =>
    all([has(list, item), compared(draw, '==', sum(held.slice(0, items.indexOf(item) + 1)))]),
  );
}
