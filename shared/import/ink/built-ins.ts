import { compared, conditional } from '../conditions.ts';
import { call, literal } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import { valuesOf } from './arguments.ts';
import { isShown, turns, turnsSince, visits } from './counts.ts';
import { pathOf, type FunctionCall, type Node } from './hierarchy.ts';
import { listFunction } from './list-functions.ts';
import { listOf, numbered } from './lists.ts';
import { power, typed } from './operators.ts';
import { carriedCount } from './passing-offers.ts';
import type { Scope } from './scope.ts';
import { asNumber, scalar, sum, type Scalar, type Value } from './values.ts';

export const RANDOM_NOTE = "Random numbers and shuffles have the same odds as in ink, but not ink's order for a seed.";

const ON_NUMBERS: Record<string, (a: Scalar, b: Scalar) => Scalar> = {
  MIN: (a, b) => typed(call('min', [a, b], 'whole'), [a, b]),
  MAX: (a, b) => typed(call('max', [a, b], 'whole'), [a, b]),
  FLOOR: (a) => (a.type === 'whole' ? a : rounded('floor', a)),
  CEILING: (a) => (a.type === 'whole' ? a : rounded('ceil', a)),
  INT: (a) => (a.type === 'whole' ? a : call('truncate', [a], 'whole')),
  FLOAT: (a) => ({ ...a, type: 'fraction', mayBeWhole: false }),
  POW: (a, b) => typed(power(a, b), [a, b]),
  RANDOM: (a, b) => call('random', [a, b], 'whole'),
};

/** Undefined if the function is the author's. */
export function callBuiltIn(scope: Scope, node: FunctionCall): Value | undefined {
  const { name } = node;
  const { draft } = scope;
  const repeats = !Object.hasOwn(ON_NUMBERS, name) || name === 'POW';
  const values = (): Value[] => valuesOf(scope, node.args).map((value) => (repeats ? scope.settled(value) : value));
  if (node.isSeedRandom) throw new Unsupported('A story cannot choose its own seed');
  if (node.isRandom || node.isListRandom) draft.notes.add(RANDOM_NOTE);
  if (node.isTurns) return turns(scope);
  if (node.isChoiceCount) return choiceCount(scope);
  if (node.isTurnsSince || node.isReadCount) {
    return forTarget(scalar(values()[0]!), (place) => (node.isReadCount ? visits : turnsSince)(scope, place));
  }
  if (Object.hasOwn(ON_NUMBERS, name)) {
    const [a, b] = values().map((value) => ({ ...asNumber(scalar(value)), mayBeBoolean: false }));
    return ON_NUMBERS[name]!(a!, b!);
  }
  const origin = draft.script.story.ResolveList(name);
  if (origin) return node.args.length > 0 ? numbered(origin, asNumber(scalar(values()[0]!))) : listOf([], [origin]);
  if (!name.startsWith('LIST_') || draft.survey.callee(node)) return undefined;
  const [list, ...rest] = values();
  if (list?.type !== 'list') throw new Unsupported(`${name} needs a list`);
  return listFunction(scope, name, list, rest);
}

/** ink still counts the result a fraction. */
function rounded(how: string, value: Scalar): Scalar {
  return { ...call(how, [value], 'fraction'), mayBeWhole: value.mayBeWhole };
}

function forTarget(value: Scalar, count: (place: Node) => Scalar): Scalar {
  const [last, ...others] = value.targets ?? [];
  if (!last) throw new Unsupported('This is never given a divert target');
  return others.reduce(
    (rest, place) => conditional(compared(value, '==', literal(pathOf(place))), count(place), rest),
    count(last),
  );
}

function choiceCount({ draft, earlierOffers }: Scope): Scalar {
  const { findings, script } = draft;
  const own = earlierOffers.filter(({ node }) => !findings.has(node, 'carried')).map(isShown);
  return sum([...(findings.has(script.story, 'carried') ? [carriedCount(draft)] : []), ...own]);
}
