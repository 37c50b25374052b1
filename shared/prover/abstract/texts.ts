import { MAX_TEXT_LENGTH } from '../../runtime/limits.ts';
import type { Rewording, Value } from '../../runtime/program.ts';
import { contains, reworded } from '../../runtime/values.ts';
import { writtenLength, type Warn } from './arithmetic.ts';
import { anyText, exactly, hasNumbers, hasTruths, isEmpty, join, NONE, only, truths, type Range } from './range.ts';

/** A change of case turns one letter into at most this many, as it turns ß into SS. */
const MAX_GROWTH = 3;

export function reword(how: Rewording, range: Range, warn: Warn): Range {
  const length = writtenLength(range) * (how === 'text' ? 1 : MAX_GROWTH);
  if (length > MAX_TEXT_LENGTH) {
    warn();
    return anyText(MAX_TEXT_LENGTH);
  }
  const values = listed(range);
  return values ? values.map((value) => exactly(reworded(how, value))).reduce(join, NONE) : anyText(length);
}

export function search(text: Range, part: Range): Range {
  if (isEmpty(text) || isEmpty(part)) return NONE;
  const [texts, parts] = [listed(text), listed(part)];
  if (!texts || !parts) return truths(true, only(part) !== '');
  return texts.flatMap((whole) => parts.map((piece) => exactly(contains(whole, piece)))).reduce(join);
}

/** Undefined if the range has too many values to list. */
function listed(range: Range): readonly Value[] | undefined {
  const value = only(range);
  if (value !== undefined) return [value];
  return range.open || hasNumbers(range) || hasTruths(range) ? undefined : range.texts;
}
