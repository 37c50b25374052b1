import type { Program } from '../prover/route.ts';
import type { Expression } from '../runtime/program.ts';

/** What a random reader may type: nothing, or any text that one of the story's conditions looks for. */
export function likelyAnswers({ scenes }: Program): string[] {
  const answers = new Set(['']);
  function gather(expression: Expression = true): void {
    if (typeof expression === 'string') answers.add(expression);
    else if (typeof expression === 'object' && 'operands' in expression) expression.operands.forEach(gather);
  }
  for (const { code } of scenes.values()) {
    for (const instruction of code) {
      if (instruction.op === 'branch') gather(instruction.condition);
      if (instruction.op === 'choice') for (const { condition } of instruction.options) gather(condition);
    }
  }
  return [...answers];
}
