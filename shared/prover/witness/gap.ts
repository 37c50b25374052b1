import { Draw, type Evaluation } from '../../runtime/evaluation.ts';
import { StoryError } from '../../runtime/limits.ts';
import type { Expression, Value } from '../../runtime/program.ts';
import { termsOf } from './expressions.ts';

/** How far the current state is from meeting a condition. 0 when it does. */
export type Gap = () => number;

const OPPOSITES = { '==': '!=', '!=': '==', '<': '>=', '<=': '>', '>': '<=', '>=': '<' } as const;
type Comparison = keyof typeof OPPOSITES;
/** A wrong flag or text counts as much as a counter that is this far off. */
const MISMATCH = 3;

/** Undefined if the expression draws or faults. */
export function peek(evaluation: Evaluation, expression: Expression): Value | undefined {
  try {
    evaluation.begin();
    return evaluation.value(expression);
  } catch (thrown) {
    if (thrown instanceof Draw || thrown instanceof StoryError) return undefined;
    throw thrown;
  }
}

export function gapOf(evaluation: Evaluation, condition: Expression, wanted = true): Gap {
  const [op, operands] =
    typeof condition === 'object' && 'operands' in condition ? [condition.op, condition.operands] : ['', []];
  if (op === 'not') return gapOf(evaluation, operands[0]!, !wanted);
  if (op === 'and' || op === 'or') {
    const one = gapOf(evaluation, operands[0]!, wanted);
    const other = gapOf(evaluation, operands[1]!, wanted);
    return (op === 'and') === wanted ? () => one() + other() : () => Math.min(one(), other());
  }
  // Neither a draw nor a parameter can be known ahead of its scene.
  if (termsOf(condition).some((term) => typeof term === 'object' && (term.op === 'random' || term.op === 'local'))) {
    return () => 0;
  }
  if (!isComparison(op)) return () => (Boolean(peek(evaluation, condition)) === wanted ? 0 : MISMATCH);
  const comparison = wanted ? op : OPPOSITES[op];
  return () => {
    const left = peek(evaluation, operands[0]!);
    const right = peek(evaluation, operands[1]!);
    if (typeof left === 'number' && typeof right === 'number') return shortfall(comparison, left - right);
    return peek(evaluation, condition) === wanted ? 0 : MISMATCH;
  };
}

function isComparison(op: string): op is Comparison {
  return op in OPPOSITES;
}

function shortfall(comparison: Comparison, excess: number): number {
  switch (comparison) {
    case '==':
      return Math.abs(excess);
    case '!=':
      return Number(excess === 0);
    case '<':
      return excess < 0 ? 0 : excess + 1;
    case '<=':
      return Math.max(excess, 0);
    case '>':
      return excess > 0 ? 0 : 1 - excess;
    case '>=':
      return Math.max(-excess, 0);
  }
}
