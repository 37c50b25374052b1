import { Unsupported } from '../unsupported.ts';
import { is, type Flow, type Node } from './hierarchy.ts';
import type { Scope } from './scope.ts';
import type { Value } from './values.ts';
import { Variable } from './variable.ts';

export type Argument = Value | Variable;

/** Works out values from left to right, keeping any that a later call could change. */
export function valuesOf(scope: Scope, nodes: Node[], read = scope.draft.translators.valueOf): Value[] {
  const values: Value[] = [];
  let [kept, called] = [0, false];
  for (const node of nodes) {
    let value!: Value;
    const steps = scope.block(() => (value = read(scope, node)));
    if (steps.length > 0 && values.length > 0 && (called || scope.draft.survey.changesState(node))) {
      for (; kept < values.length; kept++) values[kept] = scope.keep(values[kept]!);
    }
    called ||= steps.length > 0;
    scope.add(steps);
    values.push(value);
  }
  return values;
}

/** A `ref` parameter is given the variable itself. */
export function argumentsFor(scope: Scope, flow: Flow, nodes: Node[]): Argument[] {
  const parameters = flow.args ?? [];
  if (parameters.length !== nodes.length) throw new Unsupported(`${flow.name} takes ${parameters.length} values`);
  const values = valuesOf(
    scope,
    nodes.filter((_, at) => !parameters[at]!.isByReference),
  );
  return nodes.map((node, at) => {
    if (!parameters[at]!.isByReference) return values.shift()!;
    const variable = is(node, 'ref') && scope.variable(node.name);
    if (!(variable instanceof Variable)) throw new Unsupported('Only a variable can be passed by reference');
    return variable;
  });
}
