import { all, any, not } from '../conditions.ts';
import { literal, type Expression } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import { valuesOf } from './arguments.ts';
import { callBuiltIn } from './built-ins.ts';
import { visited, visits } from './counts.ts';
import { callFunction } from './functions.ts';
import { is, pathOf, type FunctionCall, type Item, type Node, type VariableReference } from './hierarchy.ts';
import { listOf } from './lists.ts';
import { negate, operate } from './operators.ts';
import { proseAsText } from './prose.ts';
import type { Scope } from './scope.ts';
import { asCondition, scalar, type Value } from './values.ts';
import { wordsOf } from './words.ts';

/** Translates an expression. Calls that it cannot hold are added to the scope's steps, to be played before it. */
export function valueOf(scope: Scope, node: Node): Value {
  if (is(node, 'Number')) return { ...literal(node.value), ...(node.isFloat() && { type: 'fraction' }) };
  if (is(node, 'String')) return proseAsText(wordsOf(scope, node.content, true));
  if (is(node, 'ref')) return reference(scope, node);
  if (is(node, 'List')) return listOf((node.itemIdentifierList ?? []).map(({ name }) => item(scope, name.split('.'))));
  if (is(node, 'DivertTarget')) {
    const place = node.divert.targetContent;
    if (!place) throw new Unsupported('Only a knot, stitch or label can be kept in a variable');
    return { ...literal(pathOf(place)), targets: [place] };
  }
  if (is(node, 'UnaryExpression')) {
    const inner = node.innerExpression;
    return node.op === '-' ? negate(scalar(valueOf(scope, inner))) : not(conditionOf(scope, inner));
  }
  if (is(node, 'MultipleConditionExpression')) return all(conditionsOf(scope, node.content));
  if (is(node, 'BinaryExpression')) {
    const sides = [node.leftExpression, node.rightExpression];
    if (['and', '&&'].includes(node.opName)) return all(conditionsOf(scope, sides));
    if (['or', '||'].includes(node.opName)) return any(conditionsOf(scope, sides));
    const values = valuesOf(scope, sides);
    const [left, right] = values.some(({ type }) => type === 'list')
      ? values.map((value) => scope.settled(value))
      : values;
    return operate(scope, left!, node.opName, right!);
  }
  const value = is(node, 'FunctionCall') ? resultOf(scope, node) : undefined;
  if (!value) throw new Unsupported('This gives no value');
  return value;
}

export function resultOf(scope: Scope, node: FunctionCall): Value | undefined {
  return callBuiltIn(scope, node) ?? callFunction(scope, node);
}

export function conditionOf(scope: Scope, node: Node): Expression {
  const place = is(node, 'ref') && scope.draft.survey.counted(node);
  return place ? visited(scope, place) : asCondition(valueOf(scope, node));
}

function conditionsOf(scope: Scope, nodes: Node[]): Expression[] {
  return valuesOf(scope, nodes, conditionOf).map(asCondition);
}

function reference(scope: Scope, node: VariableReference): Value {
  if (node.isListItemReference) return listOf([item(scope, node.path)]);
  const place = scope.draft.survey.counted(node);
  return place ? visits(scope, place) : scope.read(node.name);
}

function item({ draft }: Scope, path: string[]): Item {
  const found = draft.script.story.ResolveListItem(path.at(-2) ?? null, path.at(-1)!);
  if (!found) throw new Unsupported(`No list has the item ${path.join('.')}`);
  return found;
}
