import { MAX_TEXT_LENGTH, StoryError } from '../../runtime/limits.ts';
import { operate } from '../../runtime/values.ts';
import { above, anyText, exactly, hasNumbers, hasTexts, hasTruths, isEmpty, join, meet, NONE } from './range.ts';
import { numbers, only, withNumbers, without, type Range } from './range.ts';

export type Arithmetic = '+' | '-' | '*' | '/' | '%';
export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=';

/** Is told that some of the values would be a fault in play. */
export type Warn = () => void;

/** No number, written out, is longer. */
const NUMBER_LENGTH = 25;

export function writtenLength(range: Range): number {
  return Math.max(range.length, hasNumbers(range) || hasTruths(range) ? NUMBER_LENGTH : 0);
}

export function numbersOf(range: Range, warn: Warn): Range {
  if (!hasTexts(range) && !hasTruths(range)) return range;
  warn();
  return numbers(range.low, range.high, range.whole);
}

export function calculate(operator: Arithmetic, left: Range, right: Range, warn: Warn): Range {
  if (isEmpty(left) || isEmpty(right)) return NONE;
  const [first, second] = [only(left), only(right)];
  if (first !== undefined && second !== undefined) {
    try {
      return exactly(operate(operator, first, second));
    } catch (thrown) {
      if (!(thrown instanceof StoryError)) throw thrown;
      warn();
      return NONE;
    }
  }
  if (operator !== '+' || (!hasTexts(left) && !hasTexts(right))) {
    return span(operator, numbersOf(left, warn), numbersOf(right, warn), warn);
  }
  const length = writtenLength(left) + writtenLength(right);
  if (length > MAX_TEXT_LENGTH) warn();
  const rest = (range: Range): Range => ({ ...range, texts: [], open: false, length: 0 });
  return join(anyText(Math.min(length, MAX_TEXT_LENGTH)), calculate('+', rest(left), rest(right), warn));
}

/** Rounding keeps the order of numbers, so the corners bound what play works out, to the last bit. */
function span(operator: Arithmetic, left: Range, right: Range, warn: Warn): Range {
  if (!hasNumbers(left) || !hasNumbers(right)) return NONE;
  if ((operator === '/' || operator === '%') && right.low <= 0 && right.high >= 0) {
    warn();
    const negative = withNumbers(right, right.low, -Number.MIN_VALUE);
    const positive = withNumbers(right, Number.MIN_VALUE, right.high);
    return join(span(operator, left, negative, warn), span(operator, left, positive, warn));
  }
  const whole = left.whole && right.whole && operator !== '/';
  if (operator === '%') {
    const most = -above(-Math.max(-right.low, right.high));
    return numbers(Math.min(0, Math.max(left.low, -most)), Math.max(0, Math.min(left.high, most)), whole);
  }
  const corners = [left.low, left.high].flatMap((a) =>
    [right.low, right.high].map((b) =>
      operator === '+' ? a + b : operator === '-' ? a - b : operator === '*' ? a * b : a / b,
    ),
  );
  const [low, high] = [Math.min(...corners), Math.max(...corners)];
  if (!Number.isFinite(low) || !Number.isFinite(high)) warn();
  return numbers(Math.max(low, -Number.MAX_VALUE), Math.min(high, Number.MAX_VALUE), whole);
}

export const OPPOSITE = { '==': '!=', '!=': '==', '<': '>=', '<=': '>', '>': '<=', '>=': '<' } as const;

/** What is left of each side where a comparison holds, if it can. */
export function satisfy(operator: Comparison, left: Range, right: Range, warn: Warn): Range[] | undefined {
  if (isEmpty(left) || isEmpty(right)) return undefined;
  if (operator === '>' || operator === '>=')
    return satisfy(operator === '>' ? '<' : '<=', right, left, warn)?.reverse();
  const sides =
    operator === '=='
      ? [meet(left, right), meet(left, right)]
      : operator === '!='
        ? [unlike(left, right), unlike(right, left)]
        : ordered(operator, left, right, warn);
  return sides.some(isEmpty) ? undefined : sides;
}

function unlike(range: Range, other: Range): Range {
  const value = only(other);
  return value === undefined ? range : without(range, value);
}

function ordered(operator: '<' | '<=', left: Range, right: Range, warn: Warn): Range[] {
  if (hasTexts(left) && hasTexts(right)) {
    if ([left, right].some((side) => hasNumbers(side) || hasTruths(side))) warn();
    const [first, second] = [only(left), only(right)];
    return first === undefined || second === undefined || operate(operator, first, second) ? [left, right] : [NONE];
  }
  const [less, more] = [numbersOf(left, warn), numbersOf(right, warn)];
  if (!hasNumbers(less) || !hasNumbers(more)) return [NONE];
  const strict = operator === '<';
  return [
    withNumbers(less, less.low, Math.min(less.high, strict ? -above(-more.high) : more.high)),
    withNumbers(more, Math.max(more.low, strict ? above(less.low) : less.low), more.high),
  ];
}
