// The functions and string methods of Python that a story can say.
import { compared } from '../conditions.ts';
import { binary, call, isNumber, type ValueType } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import { arithmetic } from './arithmetic.ts';
import { asNumber, asText, either, isTrue, literal, repeated, type Value } from './values.ts';

const MAX_CASES = 8;

/** `renpy.random.random()`. It is told apart, since compared with a number it reads better as a percentage. */
export const CHANCE: Value = binary(roll(0, 9999), '/', literal(10_000), 'fraction');

export function roll(low: number, high: number): Value {
  return call('random', [literal(low), literal(high)], 'whole');
}

/** One of these, each as likely as the others. */
export function picked(items: Value[]): Value {
  if (items.length === 0) throw new Unsupported('There is nothing to choose from');
  return items.reduceRight((rest, item, at) =>
    either(compared(roll(1, items.length - at), '==', literal(1)), item, rest),
  );
}

/** Undefined for a function that a story does not have. */
export function called(name: string, given: Value[]): Value | undefined {
  const [first] = given;
  if (given.length === 1 && (name === '_' || name === '__')) return first;
  if (given.length === 1 && name === 'str') return asText(first!);
  if (given.length === 1 && name === 'bool') return isTrue(first!);
  if (given.length === 1 && name === 'len') return byText(first!, (text) => Array.from(text).length);
  const values = given.map(asNumber);
  if (!values.every(({ type }) => isNumber(type))) return undefined;
  const type: ValueType = values.every(({ type }) => type === 'whole') ? 'whole' : 'fraction';
  if (values.length > 1 && (name === 'min' || name === 'max')) return call(name, values, type);
  const [a, b] = values as [Value, Value];
  const whole = (how: string): Value => (type === 'whole' ? a : call(how, values, 'whole'));
  switch (`${name.replace(/^renpy\.(?=random\.)/, '')}/${values.length}`) {
    case 'abs/1':
      return call('abs', values, type);
    case 'float/1':
      return { ...a, type: 'fraction' };
    case 'int/1':
      return whole('truncate');
    case 'math.floor/1':
    case 'math.ceil/1':
      return whole(name.slice('math.'.length));
    case 'round/1':
      return type === 'whole' ? a : roundedToEven(repeated(a));
    case 'random.random/0':
      return CHANCE;
    case 'random.randint/2':
      return call('random', values, 'whole');
    case 'random.randrange/1':
      return call('random', [literal(0), below(a)], 'whole');
    case 'random.randrange/2':
      return call('random', [a, below(b)], 'whole');
  }
}

/** A string method that takes no arguments. */
export function method(value: Value, name: string): Value | undefined {
  if (value.type !== 'string') return undefined;
  if (name === 'lower' || name === 'upper') return { ...call(name, [value], 'string'), typed: value.typed };
  if (name === 'strip') return value.typed ? value : byText(value, (text) => text.trim());
  if (name === 'capitalize') return byText(value, (text) => capitalised(text.toLowerCase()));
  if (name === 'title') return byText(value, (text) => text.toLowerCase().replace(/\p{L}+/gu, capitalised));
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (letter) => letter.toUpperCase());
}

/** What a story has no function for is worked out here, for each text that the value can be. */
export function byText(value: Value, change: (text: string) => string | number): Value | undefined {
  const { texts } = value;
  if (texts?.every((text) => change(text) === text)) return value;
  if (!texts || texts.length > MAX_CASES) return undefined;
  const [last, ...others] = texts.toReversed();
  return others.reduce(
    (rest, text) => either(compared(repeated(value), '==', literal(text)), literal(change(text)), rest),
    literal(change(last!)),
  );
}

function below(value: Value): Value {
  return /^\d+$/.test(value.text) ? literal(Number(value.text) - 1) : arithmetic(value, '-', literal(1));
}

// Python rounds a half to the even side.
function roundedToEven(value: Value): Value {
  const isHalf = compared(call('abs', [binary(value, '%', literal(1), 'fraction')], 'fraction'), '==', literal(0.5));
  const even = arithmetic(literal(2), '*', call('round', [arithmetic(value, '/', literal(2))], 'whole'));
  return either(isHalf, even, call('round', [value], 'whole'));
}
