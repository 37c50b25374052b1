import type { Value } from '../../runtime/program.ts';

/** A set of values that holds all that something may be, and perhaps more. */
export interface Range {
  /** Its numbers. There are none if `low` is above `high`. */
  readonly low: number;
  readonly high: number;
  readonly whole: boolean;
  /** Of `MAY_BE_FALSE`, `MAY_BE_TRUE` and `MAY_BE_UNSET`. */
  readonly flags: number;
  /** Its texts, sorted; or if it is `open`, the only texts that it lacks. */
  readonly texts: readonly string[];
  readonly open: boolean;
  /** No text of it is longer. */
  readonly length: number;
}

const MAY_BE_FALSE = 1;
const MAY_BE_TRUE = 2;
/** A parameter that was not passed, or a variable that still stands for the expression it was declared with. */
export const MAY_BE_UNSET = 4;
const MAX_TEXTS = 32;

export const NONE: Range = { low: Infinity, high: -Infinity, whole: true, flags: 0, texts: [], open: false, length: 0 };
const FLAGS = Array.from({ length: 8 }, (_, flags): Range => (flags ? { ...NONE, flags } : NONE));
export const UNSET = FLAGS[MAY_BE_UNSET]!;

export function truths(mayBeTrue: boolean, mayBeFalse: boolean): Range {
  return FLAGS[(mayBeTrue ? MAY_BE_TRUE : 0) | (mayBeFalse ? MAY_BE_FALSE : 0)]!;
}

export function numbers(low: number, high: number, whole: boolean): Range {
  return withNumbers(NONE, low, high, whole);
}

export function withNumbers(range: Range, from: number, to: number, whole = range.whole): Range {
  const low = whole ? Math.ceil(from) : from;
  const high = whole ? Math.floor(to) : to;
  if (low > high) return { ...range, low: Infinity, high: -Infinity, whole: true };
  return { ...range, low, high, whole: whole || (low === high && Number.isInteger(low)) };
}

export function anyText(length: number, except: readonly string[] = []): Range {
  return { ...NONE, texts: except.toSorted(), open: true, length };
}

export function exactly(value: Value): Range {
  if (typeof value === 'boolean') return truths(value, !value);
  if (typeof value === 'number') return numbers(value, value, false);
  return { ...NONE, texts: [value], length: value.length };
}

export const hasNumbers = ({ low, high }: Range): boolean => low <= high;
export const hasTexts = ({ open, texts }: Range): boolean => open || texts.length > 0;
export const hasTruths = ({ flags }: Range): boolean => (flags & (MAY_BE_FALSE | MAY_BE_TRUE)) !== 0;
export const isEmpty = (range: Range): boolean => !range.flags && !hasNumbers(range) && !hasTexts(range);

function hasText({ open, texts }: Range, text: string): boolean {
  return open !== texts.includes(text);
}

/** The one value of a range, if it has just one. */
export function only(range: Range): Value | undefined {
  const { low, high, flags, texts, open } = range;
  if (open) return undefined;
  if (low <= high) return low === high && !flags && texts.length === 0 ? low : undefined;
  if (texts.length > 0) return texts.length === 1 && !flags ? texts[0] : undefined;
  return flags === MAY_BE_TRUE ? true : flags === MAY_BE_FALSE ? false : undefined;
}

export function covers(wide: Range, narrow: Range): boolean {
  if (wide === narrow) return true;
  if (narrow.flags & ~wide.flags || narrow.low < wide.low || narrow.high > wide.high) return false;
  if ((wide.whole && !narrow.whole) || narrow.length > wide.length) return false;
  if (narrow.open) return wide.open && wide.texts.every((text) => !hasText(narrow, text));
  return narrow.texts.every((text) => hasText(wide, text));
}

/** Gives `first` itself if `second` adds nothing to it. */
export function join(first: Range, second: Range): Range {
  if (covers(first, second)) return first;
  if (covers(second, first)) return second;
  const open = first.open || second.open;
  const texts = textsOf(first, second, (text) => open !== (hasText(first, text) || hasText(second, text)));
  const many = texts.length > MAX_TEXTS && !open;
  return {
    low: Math.min(first.low, second.low),
    high: Math.max(first.high, second.high),
    whole: first.whole && second.whole,
    flags: first.flags | second.flags,
    texts: many ? NONE.texts : texts,
    open: open || many,
    length: Math.max(first.length, second.length),
  };
}

export function meet(first: Range, second: Range): Range {
  const open = first.open && second.open;
  const texts = textsOf(first, second, (text) => open !== (hasText(first, text) && hasText(second, text)));
  const length = open ? Math.min(first.length, second.length) : Math.max(0, ...texts.map((text) => text.length));
  return withNumbers(
    { ...NONE, flags: first.flags & second.flags, texts, open, length },
    Math.max(first.low, second.low),
    Math.min(first.high, second.high),
    first.whole || second.whole,
  );
}

/** A number in the middle of a range stays in it. */
export function without(range: Range, value: Value): Range {
  if (typeof value === 'boolean') return { ...range, flags: range.flags & ~exactly(value).flags };
  if (typeof value === 'string') {
    if (!hasText(range, value)) return range;
    const texts = range.open ? [...range.texts, value].sort() : range.texts.filter((text) => text !== value);
    return { ...range, texts };
  }
  if (value === range.low) return withNumbers(range, above(value), range.high);
  return value === range.high ? withNumbers(range, range.low, -above(-value)) : range;
}

const float = new Float64Array(1);
const bits = new BigInt64Array(float.buffer);

/** The least number that is greater. */
export function above(number: number): number {
  if (number === 0) return Number.MIN_VALUE;
  float[0] = number;
  bits[0]! += number > 0 ? 1n : -1n;
  return float[0];
}

/** The same for ranges with the same values. */
export function keyOf({ low, high, whole, flags, texts, open, length }: Range): string {
  const numeric = low > high ? '' : low === high ? `${low}` : `${low}${whole ? ':' : '~'}${high}`;
  return `${numeric}f${flags}${open ? `-${length}` : ''}${texts.length > 0 ? JSON.stringify(texts) : ''}`;
}

function textsOf(first: Range, second: Range, keeps: (text: string) => boolean): readonly string[] {
  if (first.texts.length + second.texts.length === 0) return NONE.texts;
  return [...new Set([...first.texts, ...second.texts])].filter(keeps).sort();
}
