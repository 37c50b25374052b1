import type { Draft } from './draft.ts';
import { valueOf } from './expression.ts';
import { is, type NodeOf } from './hierarchy.ts';
import { listOf } from './lists.ts';
import { Scope } from './scope.ts';
import type { Value } from './values.ts';

type Declaration = NodeOf<'VAR' | 'LIST' | 'CONST'>;

/** Makes a variable of each VAR, LIST and CONST, and of each temp outside the knots. */
export function declare(draft: Draft): void {
  const { script, survey } = draft;
  const scope = new Scope(draft, script.story);
  const nodes = survey.nodes.filter((node) => is(node, 'VAR', 'LIST', 'CONST'));
  for (const name of [...nodes.map(nameOf), ...script.story.variableDeclarations.keys()]) draft.global(name, name);
  // A story's variable starts as a plain value, so one that names a constant takes its value.
  for (const node of nodes) {
    if (is(node, 'CONST')) scope.statement(node, () => scope.names.set(nameOf(node), startOf(scope, node)));
  }
  for (const node of nodes) {
    const declaration = draft.declarations.get(nameOf(node))!;
    const write = () => (declaration.values = declaration.variable.fit(startOf(scope, node), scope.differs));
    declaration.origin = script.originOf(node);
    declaration.todos = scope.block(() => scope.statement(node, write)).filter(({ kind }) => kind === 'todo');
  }
}

function nameOf(node: Declaration): string {
  return is(node, 'CONST') ? node.constantName! : node.variableName;
}

function startOf(scope: Scope, node: Declaration): Value {
  if (!is(node, 'LIST')) return valueOf(scope, node.expression!);
  const list = node.listDefinition!;
  const items = list.itemDefinitions.filter(({ inInitialList }) => inInitialList);
  return listOf(items, [list]);
}
