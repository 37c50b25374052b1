import type { Expression, Instruction, Prose } from '../../runtime/program.ts';

/** The expressions that an instruction may work out. */
export function expressionsOf(instruction: Instruction): Expression[] {
  if (instruction.op === 'choice') {
    return instruction.options.flatMap(({ condition = true, prose }) => [condition, ...inProse(prose)]);
  }
  if ('prose' in instruction) return inProse(instruction.prose);
  if ('arguments' in instruction) return instruction.arguments;
  return instruction.op === 'set' ? [instruction.value] : instruction.op === 'branch' ? [instruction.condition] : [];
}

function inProse(prose: Prose): Expression[] {
  return prose.flatMap((part) => {
    if (typeof part === 'string' || part.op === 'pause') return [];
    if (part.op === 'value') return [part.value];
    if (part.op === 'if') return [part.condition, ...inProse([...part.yes, ...part.no])];
    return inProse(part.op === 'style' ? part.prose : part.variants.flat());
  });
}

/** An expression and all that is inside it. */
export function termsOf(expression: Expression, terms: Expression[] = []): Expression[] {
  terms.push(expression);
  if (typeof expression === 'object' && 'operands' in expression) {
    for (const operand of expression.operands) termsOf(operand, terms);
  }
  return terms;
}

/** For each way in which the instruction's arithmetic may fail, the condition under which it does. */
export function hazardsOf(instruction: Instruction): Expression[] {
  return expressionsOf(instruction)
    .flatMap((expression) => termsOf(expression))
    .flatMap((term): Expression[] => {
      if (typeof term !== 'object' || !('operands' in term)) return [];
      const { op, operands } = term;
      if (op === 'random' && operands.some((end) => typeof end === 'object')) return [{ op: '>', operands }];
      const divides = (op === '/' || op === '%') && typeof operands[1] === 'object';
      return divides ? [{ op: '==', operands: [operands[1]!, 0] }] : [];
    });
}
