import { literal } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import { writeConditional } from './branches.ts';
import { writeDivert, writeOnwards } from './diverts.ts';
import { resultOf, valueOf } from './expression.ts';
import { writeReturn } from './functions.ts';
import { is, type Node } from './hierarchy.ts';
import { listProse } from './lists.ts';
import { operate, printed } from './operators.ts';
import type { Prose } from './prose.ts';
import type { Scope } from './scope.ts';
import { writeSequence } from './sequences.ts';
import type { Value } from './values.ts';
import { Variable } from './variable.ts';
import { writeWeave } from './weave.ts';

export function writeContent(scope: Scope, nodes: Node[]): void {
  let inTag = false;
  for (const node of nodes) {
    if (is(node, 'Tag')) {
      inTag = node.isStart;
      if (inTag) scope.statement(node, () => scope.differs("A tag is for the game's own code, and is left out"));
    } else if (!inTag) scope.statement(node, () => write(scope, node));
  }
}

function write(scope: Scope, node: Node): void {
  if (is(node, 'VAR', 'LIST', 'CONST', 'EXTERNAL')) return;
  if (is(node, 'Text')) {
    if (node.text === '\n') scope.steps.push({ kind: 'newline' });
    else if (node.text) scope.say([node.text]);
  } else if (is(node, 'Glue')) scope.steps.push({ kind: 'glue' });
  else if (is(node, 'ContentList')) writeContent(scope, node.content);
  else if (is(node, 'Weave')) writeWeave(scope, node);
  else if (is(node, 'Conditional')) writeConditional(scope, node);
  else if (is(node, 'Sequence')) writeSequence(scope, node);
  else if (is(node, 'Divert')) writeDivert(scope, node);
  else if (is(node, 'TunnelOnwards')) writeOnwards(scope, node);
  else if (is(node, 'ReturnType'))
    writeReturn(scope, node.returnedExpression ? anyResult(scope, node.returnedExpression) : undefined);
  else if (is(node, 'temp', 'variable assignment')) assign(scope, node.variableName, valueOf(scope, node.expression!));
  else if (is(node, 'IncDecExpression')) {
    const { name } = node.varIdentifier!;
    const changes = node.expression && scope.draft.survey.changesState(node.expression);
    const before = changes ? scope.keep(scope.read(name)) : scope.read(name);
    const by = node.expression ? valueOf(scope, node.expression) : literal(1);
    assign(scope, name, operate(scope, before, node.isInc ? '+' : '-', by));
  } else if (is(node, 'AuthorWarning')) {
    scope.steps.push({ kind: 'comment', text: `To do: ${node.warningMessage}`, origin: scope.origin });
  } else {
    const value = anyResult(scope, node);
    if (value && !(is(node, 'FunctionCall') && node.shouldPopReturnedValue)) scope.say(proseFor(scope, value));
  }
}

function anyResult(scope: Scope, node: Node): Value | undefined {
  return is(node, 'FunctionCall') ? resultOf(scope, node) : valueOf(scope, node);
}

function assign(scope: Scope, name: string, value: Value): void {
  const variable = scope.variable(name);
  if (!(variable instanceof Variable)) throw new Unsupported(`${name} cannot be changed here`);
  scope.assign(variable, value);
}

function proseFor(scope: Scope, value: Value): Prose {
  if (value.type === 'list') return listProse(value);
  if (value.targets?.length) scope.differs('A divert target is shown as its name alone');
  if (value.constant !== undefined) return value.constant === '' ? [] : [String(value.constant)];
  const shapes = value.type === 'string' ? scope.draft.survey.shapes : ['x'];
  return [{ kind: 'value', value: printed(scope, value), shapes }];
}
