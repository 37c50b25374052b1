import { truth } from '../conditions.ts';
import { call } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import { arithmetic, nearest, RANDOM, remainder, whole } from './arithmetic.ts';
import {
  asText,
  DECIMAL,
  either,
  equals,
  literal,
  numeric,
  raw,
  ROUGH,
  steady,
  WHOLE,
  type Differs,
  type Value,
} from './values.ts';

type Translate = (values: [Value, Value], differs: Differs) => Value;

const ONE = literal(1);

/** Yarn's built-in functions, by name and the number of values that they take. */
const OF_NUMBERS: Record<string, Translate> = {
  'random/0': () => RANDOM,
  'random_range/2': (range) => numeric(call('random', range, 'whole')),
  'random_range_float/2': ([low, high]) =>
    arithmetic(steady(low), '+', arithmetic(RANDOM, '*', arithmetic(high, '-', low))),
  'dice/1': ([sides]) => numeric(call('random', [ONE, sides], 'whole')),
  'min/2': (values) => extreme('min', values),
  'max/2': (values) => extreme('max', values),
  'floor/1': ([value]) => whole('floor', value),
  'ceil/1': ([value]) => whole('ceil', value),
  'int/1': ([value]) => whole('truncate', value),
  'inc/1': ([value]) => arithmetic(whole('floor', value), '+', ONE),
  'dec/1': ([value]) => arithmetic(whole('ceil', value), '-', ONE),
  'decimal/1': ([value]) =>
    value.constant === undefined
      ? numeric(remainder(value), value.grain === DECIMAL ? ROUGH : value.grain)
      : literal(Math.fround(Number(value.constant)) % 1),
  'round/1': ([value], differs) => nearest(value, differs),
  'round_places/2': ([value, { constant }], differs) => {
    if (constant === undefined) throw new Unsupported('The number of places is not known before play');
    const scale = literal(10 ** Number(constant));
    const result = arithmetic(nearest(arithmetic(value, '*', scale), differs), '/', scale);
    return { ...result, grain: DECIMAL };
  },
  'format_invariant/1': ([value], differs) => asText(value, differs),
};

const OF_ANY: Record<string, Translate> = {
  'string/1': ([value], differs) => asText(value, differs),
  'number/1': ([value]) => {
    if (value.type !== 'string') return value.type === 'boolean' ? either(value, ONE, literal(0)) : value;
    if (!/^\s*[-+]?\.?\d/.test(String(value.constant)) || Number.isNaN(Number(value.constant)))
      throw new Unsupported('A story cannot read a number out of text');
    return literal(Number(value.constant));
  },
  'bool/1': ([value]) => (value.type === 'string' ? equals(call('lower', [value], 'string'), 'true') : truth(value)),
  'format/2': ([{ constant }, value], differs) => {
    const parts = String(constant).split('{0}');
    if (parts.length !== 2 || /[{}]/.test(parts.join(''))) throw new Unsupported('A story has no number formats');
    return [literal(parts[0]!), asText(value, differs), literal(parts[1]!)]
      .filter((part, index) => index === 1 || part.constant !== '')
      .reduce((left, right) => arithmetic(left, '+', right));
  },
};

export function builtIn(name: string, given: Value[], differs: Differs): Value {
  const key = `${name}/${given.length}`;
  const values = given.map(raw) as [Value, Value];
  const translate = OF_ANY[key] ?? OF_NUMBERS[key];
  if (!translate) throw new Unsupported(`${name}() is a function of the game's own code`);
  if (key in OF_NUMBERS && values.some(({ type }) => type !== 'fraction'))
    throw new Unsupported(`${name}() takes numbers`);
  return translate(values, differs);
}

function extreme(name: string, values: Value[]): Value {
  return numeric(call(name, values, 'fraction'), Math.max(...values.map(({ grain = WHOLE }) => grain)));
}
