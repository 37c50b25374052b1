import { Evaluation } from '../../runtime/evaluation.ts';
import type { Expression, Header } from '../../runtime/program.ts';
import type { State } from '../../runtime/state.ts';

/** "trust is 2, met is false": all that an expression reads. */
export function actualValues(expression: Expression, header: Header, state: State): string {
  const evaluation = new Evaluation(state, header.variables);
  const values = new Set<string>();
  function gather(node: Expression): void {
    if (typeof node !== 'object') return;
    if ('operands' in node) return node.operands.forEach(gather);
    const name = 'name' in node ? node.name : `${node.op}(${node.place})`;
    try {
      values.add(`${name} is ${JSON.stringify(evaluation.value(node))}`);
    } catch {
      values.add(`${name} has no value`);
    }
  }
  gather(expression);
  return [...values].join(', ');
}
