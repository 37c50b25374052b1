import type { Expression, Prose } from '../../runtime/program.ts';
import { rounded } from '../../runtime/values.ts';
import { calculate, numbersOf, OPPOSITE, satisfy, writtenLength, type Comparison } from './arithmetic.ts';
import type { Cells } from './cells.ts';
import { exactly, hasNumbers, isEmpty, join, MAY_BE_UNSET, meet, NONE, numbers, only } from './range.ts';
import { truths, without, type Range } from './range.ts';
import { reword, search } from './texts.ts';

/** What an instruction has learnt or changed so far, latest first. */
export type Known = { cell: number; range: Range; earlier: Known } | undefined;

/** The cases in which a condition holds, and those in which it does not. It has neither where it must fault. */
export type Cases = [yes: Known[], no: Known[]];

export interface Dealt {
  low: number;
  high: number;
  range: Range;
}

/** Thrown for a `random` whose draws are to be tried one by one. */
export class Undealt {
  readonly expression: Expression;
  readonly range: Range;

  constructor(expression: Expression, range: Range) {
    this.expression = expression;
    this.range = range;
  }
}

const MAX_CASES = 6;
const FALSY = [false, 0, ''].map(exactly).reduce(join);

export function fewer(cases: Known[], common: Known): Known[] {
  return cases.length > MAX_CASES ? [common] : cases;
}

/** Works out expressions as `Evaluation` does, but for ranges of values. */
export class Estimate {
  /** Set when some value in range would be a fault. */
  faulty = false;
  /** The draws that are settled. Without it, a `random` is its whole range. */
  dealt: ReadonlyMap<Expression, Dealt> | undefined;
  read: (cell: number) => Range = () => NONE;
  readonly warn = (): void => void (this.faulty = true);
  readonly #cells: Cells;
  readonly #declaring = new Set<string>();

  constructor(cells: Cells) {
    this.#cells = cells;
  }

  held(cell: number, known: Known): Range {
    for (let fact = known; fact; fact = fact.earlier) if (fact.cell === cell) return fact.range;
    return this.read(cell);
  }

  value(expression: Expression, known: Known): Range {
    if (typeof expression !== 'object') return exactly(expression);
    if ('name' in expression) return this.#variable(expression, known);
    if (expression.op === 'visits') return this.held(this.#cellOf(expression)!, known);
    if ('place' in expression) return this.#truth(expression, known);
    const { op, operands } = expression;
    const number = (operand: Expression): Range => numbersOf(this.value(operand, known), this.warn);
    switch (op) {
      case '?':
        return this.split(operands[0]!, known)
          .flatMap((cases, side) =>
            (cases.length > 1 ? [known] : cases).map((so) => this.value(operands[side + 1]!, so)),
          )
          .reduce(join, NONE);
      case 'negate':
        return calculate('-', exactly(0), number(operands[0]!), this.warn);
      case 'floor':
      case 'ceil':
      case 'round':
      case 'truncate': {
        const { low, high } = number(operands[0]!);
        return numbers(rounded(op, low), rounded(op, high), true);
      }
      case 'abs': {
        const range = number(operands[0]!);
        return numbers(Math.max(0, range.low, -range.high), Math.max(range.high, -range.low), range.whole);
      }
      case 'text':
      case 'lower':
      case 'upper':
        return reword(op, this.value(operands[0]!, known), this.warn);
      case 'contains':
        return search(this.value(operands[0]!, known), this.value(operands[1]!, known));
      case 'min':
      case 'max':
        return operands
          .map(number)
          .reduce((a, b) =>
            hasNumbers(a) && hasNumbers(b)
              ? numbers(Math[op](a.low, b.low), Math[op](a.high, b.high), a.whole && b.whole)
              : NONE,
          );
      case 'random':
        return this.#draw(expression, number(operands[0]!), number(operands[1]!));
      case '+':
      case '-':
      case '*':
      case '/':
      case '%':
        return calculate(op, this.value(operands[0]!, known), this.value(operands[1]!, known), this.warn);
      default:
        return this.#truth(expression, known);
    }
  }

  split(condition: Expression, known: Known): Cases {
    if (typeof condition === 'object' && 'place' in condition) {
      return this.#compare('>', [{ op: 'visits', place: condition.place }, 0], known);
    }
    if (typeof condition === 'object' && 'operands' in condition) {
      const { op, operands } = condition;
      if (op in OPPOSITE) return this.#compare(op as Comparison, operands, known);
      if (op === 'not') return this.split(operands[0]!, known).reverse() as Cases;
      if (op === 'and' || op === 'or') {
        const cases = this.split(operands[0]!, known);
        for (const so of cases[op === 'and' ? 0 : 1].splice(0)) {
          for (const [side, more] of this.split(operands[1]!, so).entries()) cases[side]!.push(...more);
        }
        return [fewer(cases[0], known), fewer(cases[1], known)];
      }
    }
    const range = this.value(condition, known);
    return [[false, 0, ''].reduce<Range>(without, range), meet(range, FALSY)].map((side) =>
      isEmpty(side) ? [] : [this.#learn(condition, side, known)],
    ) as Cases;
  }

  /** The most that prose may add to a line, or -Infinity if it must fault. */
  length(prose: Prose, known: Known): number {
    let length = 0;
    for (const part of prose) {
      if (typeof part === 'string') length += part.length;
      else if (part.op === 'value') {
        const range = this.value(part.value, known);
        length += isEmpty(range) ? -Infinity : writtenLength(range);
      } else if (part.op === 'style') length += this.length(part.prose, known);
      else if (part.op === 'if') {
        const sides = this.split(part.condition, known).flatMap((cases, side) =>
          (cases.length > 1 ? [known] : cases).map((so) => this.length(side ? part.no : part.yes, so)),
        );
        length += Math.max(...sides);
      } else if (part.op !== 'pause') {
        const lengths = part.variants.map((variant) => this.length(variant, known));
        length += lengths.length > 0 ? Math.max(...lengths) : 0;
      }
    }
    return length;
  }

  #truth(condition: Expression, known: Known): Range {
    const [yes, no] = this.split(condition, known);
    return truths(yes.length > 0, no.length > 0);
  }

  #compare(operator: Comparison, operands: Expression[], known: Known): Cases {
    const [left, right] = [this.value(operands[0]!, known), this.value(operands[1]!, known)];
    return [operator, OPPOSITE[operator]].map((wanted) => {
      const sides = satisfy(wanted, left, right, this.warn);
      return sides ? [this.#learn(operands[1]!, sides[1]!, this.#learn(operands[0]!, sides[0]!, known))] : [];
    }) as Cases;
  }

  #learn(expression: Expression, range: Range, known: Known): Known {
    const cell = this.#cellOf(expression);
    if (cell === undefined) return known;
    const held = this.held(cell, known);
    return held.flags & MAY_BE_UNSET || only(held) !== undefined ? known : { cell, range, earlier: known };
  }

  #cellOf(expression: Expression): number | undefined {
    if (typeof expression !== 'object') return undefined;
    if ('name' in expression) return this.#cells.find(`${expression.op}:${expression.name}`);
    return expression.op === 'visits' ? this.#cells.find(`visits:${expression.place}`) : undefined;
  }

  #variable(expression: Extract<Expression, { name: string }>, known: Known): Range {
    const { op, name } = expression;
    const cell = this.#cellOf(expression);
    const held = cell === undefined ? undefined : this.held(cell, known);
    if (held && !(held.flags & MAY_BE_UNSET)) return held;
    const set = held ? { ...held, flags: held.flags & ~MAY_BE_UNSET } : NONE;
    if (!held || op === 'local' || this.#declaring.has(name)) {
      this.warn();
      return set;
    }
    this.#declaring.add(name);
    const declared = this.value(this.#cells.variables.get(name)!.value, known);
    this.#declaring.delete(name);
    return join(set, declared);
  }

  #draw(expression: Expression, from: Range, to: Range): Range {
    if (!hasNumbers(from) || !hasNumbers(to)) return NONE;
    if (Math.ceil(from.high) > Math.floor(to.low)) this.warn();
    const range = numbers(from.low, to.high, true);
    const settled = from.low === from.high && to.low === to.high && hasNumbers(range);
    // A declaration draws anew at each reading, so no one draw can stand for it.
    if (!this.dealt || !settled || this.#declaring.size > 0) return range;
    const dealt = this.dealt.get(expression);
    if (!dealt) throw new Undealt(expression, range);
    return dealt.low === range.low && dealt.high === range.high ? dealt.range : range;
  }
}
