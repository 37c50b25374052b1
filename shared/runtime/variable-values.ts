import { Evaluation } from './evaluation.ts';
import type { Header, Value } from './program.ts';
import { startState, type State } from './state.ts';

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

/** A value from storage counts only if the variable still holds that type. */
export function giveVariable(header: Header, state: State, name: string, value: Value | undefined): void {
  if (value !== undefined && typeof value === typeof startingValues(header).get(name)) state.variables.set(name, value);
}

const starts = new WeakMap<Header, Map<string, Value>>();

function startingValues(header: Header): Map<string, Value> {
  if (!starts.has(header)) starts.set(header, variableValues(header, startState(header.start, 0)));
  return starts.get(header)!;
}
