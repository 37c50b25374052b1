import type { Flow } from '../flow.ts';
import { hazardsOf } from './expressions.ts';
import type { Goal } from './goal.ts';
import { surveyOf } from './survey.ts';

/** What a reader who stands before a node may come to in one step, where that depends on the state. */
export function prospectsOf(flow: Flow, node: number): Goal[] {
  if (surveyOf(flow).idle[node]) return [];
  const instruction = flow.instructions[node]!;
  const goals: Goal[] = flow.onward[node]!.map((next) => ({ node: next }));
  let risky = hazardsOf(instruction).length > 0;
  if (instruction.op === 'choice') {
    const { options, otherwise } = instruction;
    risky ||= otherwise === undefined && options.every(({ once, condition }) => once || condition !== undefined);
    // An option is sought by way of its body, unless something else leads there too.
    for (const [index, { id }] of options.entries()) {
      if (flow.predecessors[goals[index]!.node]!.length > 1) goals.push({ node, option: id });
    }
  }
  return risky ? [...goals, { node, outcome: 'fault' }] : goals;
}
