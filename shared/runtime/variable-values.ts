import { Evaluation } from './evaluation.ts';
import type { Header, Value } from './program.ts';
import type { State } from './state.ts';

/** What each declared variable holds, but for one whose starting value cannot be worked out. */
export function variableValues({ variables }: Header, state: State): Map<string, Value> {
  const evaluation = new Evaluation(state, variables);
  const values = new Map<string, Value>();
  for (const { name } of variables) {
    try {
      values.set(name, evaluation.read(name));
    } catch {
      // Play reports the fault, at the line that reads it.
    }
  }
  return values;
}
