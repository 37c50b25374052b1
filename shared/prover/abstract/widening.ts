import { MAX_TEXT_LENGTH } from '../../runtime/limits.ts';
import type { Cells } from './cells.ts';
import { join, type Range } from './range.ts';

/** Adding anything from a lower one of these is lost in rounding, so a counter that only adds settles short of overflow. */
const HUGE = [2 ** 80, 2 ** 240, 2 ** 600, Number.MAX_VALUE];
/** How often a range grows by just what it must, and then how often to the nearest of the story's constants. */
const PATIENCE = { exact: 2, nearest: 5 };

/** Joins ranges where play comes round again, in growing strides, so that the analysis of a loop comes to an end. */
export class Widening {
  readonly #cells: Cells;
  readonly #growths = new Map<number, number>();
  readonly #marks: number[][];

  constructor(cells: Cells) {
    this.#cells = cells;
    this.#marks = cells.constants.map((constants) =>
      [0, ...constants].flatMap((value) => (typeof value === 'number' ? [value - 1, value, value + 1] : [])),
    );
  }

  widen(place: number, cell: number, old: Range, added: Range): Range {
    const range = join(old, added);
    if (range === old) return old;
    const key = place * this.#cells.firstOption + cell;
    const growths = (this.#growths.get(key) ?? 0) + 1;
    this.#growths.set(key, growths);
    if (growths <= PATIENCE.exact) return range;
    const beyond = (bound: number, sign: number): number => {
      const marks = this.#marks[cell]!.map((mark) => Math.ceil(mark * sign)).filter((mark) => mark >= bound);
      if (marks.length === 0) return HUGE.find((huge) => huge >= bound)!;
      return marks.reduce((a, b) => (growths <= PATIENCE.nearest ? Math.min(a, b) : Math.max(a, b)));
    };
    return {
      ...range,
      low: range.low < old.low ? -beyond(-range.low, -1) : range.low,
      high: range.high > old.high ? beyond(range.high, 1) : range.high,
      length: range.length > old.length && range.open ? longer(range.length) : range.length,
    };
  }
}

function longer(length: number): number {
  return Math.max(length, Math.min(length * 2, MAX_TEXT_LENGTH));
}
