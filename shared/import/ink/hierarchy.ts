// inkjs's parsed hierarchy. Its classes are not exported, so nodes are told apart by `typeName`.

import type { AuthorWarning } from 'inkjs/compiler/Parser/ParsedHierarchy/AuthorWarning';
import type { Choice } from 'inkjs/compiler/Parser/ParsedHierarchy/Choice';
import type { Conditional } from 'inkjs/compiler/Parser/ParsedHierarchy/Conditional/Conditional';
import type { ConstantDeclaration } from 'inkjs/compiler/Parser/ParsedHierarchy/Declaration/ConstantDeclaration';
import type { Divert } from 'inkjs/compiler/Parser/ParsedHierarchy/Divert/Divert';
import type { DivertTarget } from 'inkjs/compiler/Parser/ParsedHierarchy/Divert/DivertTarget';
import type { BinaryExpression } from 'inkjs/compiler/Parser/ParsedHierarchy/Expression/BinaryExpression';
import type { IncDecExpression } from 'inkjs/compiler/Parser/ParsedHierarchy/Expression/IncDecExpression';
import type { NumberExpression } from 'inkjs/compiler/Parser/ParsedHierarchy/Expression/NumberExpression';
import type { UnaryExpression } from 'inkjs/compiler/Parser/ParsedHierarchy/Expression/UnaryExpression';
import type { FlowBase as Flow } from 'inkjs/compiler/Parser/ParsedHierarchy/Flow/FlowBase';
import type { FunctionCall } from 'inkjs/compiler/Parser/ParsedHierarchy/FunctionCall';
import type { Gather } from 'inkjs/compiler/Parser/ParsedHierarchy/Gather/Gather';
import type { List } from 'inkjs/compiler/Parser/ParsedHierarchy/List/List';
import type { ParsedObject as Node } from 'inkjs/compiler/Parser/ParsedHierarchy/Object';
import type { ReturnType as Return } from 'inkjs/compiler/Parser/ParsedHierarchy/ReturnType';
import type { Sequence } from 'inkjs/compiler/Parser/ParsedHierarchy/Sequence/Sequence';
import type { Tag } from 'inkjs/compiler/Parser/ParsedHierarchy/Tag';
import type { Text } from 'inkjs/compiler/Parser/ParsedHierarchy/Text';
import type { TunnelOnwards } from 'inkjs/compiler/Parser/ParsedHierarchy/TunnelOnwards';
import type { VariableAssignment } from 'inkjs/compiler/Parser/ParsedHierarchy/Variable/VariableAssignment';
import type { VariableReference } from 'inkjs/compiler/Parser/ParsedHierarchy/Variable/VariableReference';

export type { ListDefinition } from 'inkjs/compiler/Parser/ParsedHierarchy/List/ListDefinition';
export type { ListElementDefinition as Item } from 'inkjs/compiler/Parser/ParsedHierarchy/List/ListElementDefinition';
export type { Story as ParsedStory } from 'inkjs/compiler/Parser/ParsedHierarchy/Story';
export type { Choice, Conditional, Divert, Flow, FunctionCall, Node, Sequence, TunnelOnwards, VariableReference };

interface Nodes {
  AuthorWarning: AuthorWarning;
  BinaryExpression: BinaryExpression;
  Choice: Choice;
  Conditional: Conditional;
  CONST: ConstantDeclaration;
  ContentList: Node;
  Divert: Divert;
  DivertTarget: DivertTarget;
  EXTERNAL: Node;
  FunctionCall: FunctionCall;
  Gather: Gather;
  Glue: Node;
  IncDecExpression: IncDecExpression;
  LIST: VariableAssignment;
  List: List;
  MultipleConditionExpression: Node;
  Number: NumberExpression;
  ref: VariableReference;
  ReturnType: Return;
  Sequence: Sequence;
  String: Node;
  Tag: Tag;
  temp: VariableAssignment;
  Text: Text;
  TunnelOnwards: TunnelOnwards;
  UnaryExpression: UnaryExpression;
  VAR: VariableAssignment;
  'variable assignment': VariableAssignment;
  Weave: Node;
}

export type NodeOf<Name extends keyof Nodes> = { [One in Name]: Nodes[One] & { typeName: One } }[Name];

export function is<Name extends keyof Nodes>(node: Node, ...names: Name[]): node is NodeOf<Name> {
  return (names as string[]).includes(node.typeName);
}

/** The story, a knot, a stitch or a function. */
export function isFlow(node: Node): node is Flow {
  return 'iamFlowbase' in node;
}

/** A node and all under it, in the order of the script. */
export function within(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  for (const child of node.content) within(child, found);
  return found;
}

/** The flows that hold a node, or that it is, from the innermost to the story. */
export function flowsAround(node: Node): Flow[] {
  const outer = node.parent ? flowsAround(node.parent) : [];
  return isFlow(node) ? [node, ...outer] : outer;
}

/** The name of a flow or a label as a divert from anywhere would spell it. */
export function pathOf(place: Node): string {
  const names = flowsAround(place).flatMap(({ name }) => name ?? []);
  if (is(place, 'Choice', 'Gather') && place.name) names.unshift(place.name);
  return names.toReversed().join('.');
}

export function assignedName(node: Node): string | undefined {
  if (is(node, 'variable assignment')) return node.variableName;
  return is(node, 'IncDecExpression') ? node.varIdentifier!.name : undefined;
}
