import { checkLength, StoryError } from './limits.ts';
import type { Operator, Rewording, Rounding, Value } from './program.ts';

/** Twelve digits hide the noise of binary fractions: 0.1 + 0.2 reads as 0.3. */
export function formatValue(value: Value): string {
  return String(typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(12)) : value);
}

export function describeType(value: Value): string {
  return typeof value === 'string' ? 'text' : typeof value === 'number' ? 'a number' : 'true or false';
}

export function asNumber(value: Value): number {
  if (typeof value !== 'number') throw new StoryError(`A number is needed here, but this is ${describeType(value)}.`);
  return value;
}

export function rounded(how: Rounding, number: number): number {
  return Math[how === 'truncate' ? 'trunc' : how](number);
}

export function reworded(how: Rewording, value: Value): string {
  const text = formatValue(value);
  const result = how === 'text' ? text : how === 'lower' ? text.toLowerCase() : text.toUpperCase();
  checkLength(result.length);
  return result;
}

export function contains(text: Value, part: Value): boolean {
  return formatValue(text).includes(formatValue(part));
}

/** Every operator that needs both of its sides. */
export function operate(operator: Exclude<Operator, 'and' | 'or'>, left: Value, right: Value): Value {
  switch (operator) {
    case '==':
      return left === right;
    case '!=':
      return left !== right;
    case '<':
      return compare(left, right) < 0;
    case '<=':
      return compare(left, right) <= 0;
    case '>':
      return compare(left, right) > 0;
    case '>=':
      return compare(left, right) >= 0;
    case '+': {
      if (typeof left !== 'string' && typeof right !== 'string') return finite(asNumber(left) + asNumber(right));
      const text = formatValue(left) + formatValue(right);
      checkLength(text.length);
      return text;
    }
    case '-':
      return finite(asNumber(left) - asNumber(right));
    case '*':
      return finite(asNumber(left) * asNumber(right));
    case '/':
      return finite(asNumber(left) / divisor(right));
    case '%':
      return asNumber(left) % divisor(right);
  }
}

function compare(left: Value, right: Value): number {
  if (typeof left === 'string' && typeof right === 'string') return left < right ? -1 : Number(left > right);
  return asNumber(left) - asNumber(right);
}

function divisor(value: Value): number {
  if (value === 0) throw new StoryError('This divides by zero. Check the number first with "if".');
  return asNumber(value);
}

function finite(value: number): number {
  if (!Number.isFinite(value)) throw new StoryError('This number has grown too large. Look for a loop that raises it.');
  return value;
}
