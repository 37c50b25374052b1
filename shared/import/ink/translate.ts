import { Refusal } from '../../refusal.ts';
import { Unsupported } from '../unsupported.ts';
import { gatherChoices } from './choices.ts';
import { parametersOf, travel } from './diverts.ts';
import { Draft } from './draft.ts';
import { valueOf } from './expression.ts';
import { Findings } from './findings.ts';
import { is, isFlow, within, type Flow, type NodeOf } from './hierarchy.ts';
import { listOf } from './lists.ts';
import { Scope } from './scope.ts';
import type { Script } from './script.ts';
import { runsOn } from './steps.ts';
import { Survey } from './survey.ts';
import type { Value } from './values.ts';
import { writeWeave } from './weave.ts';

const MAX_DRAFTS = 100;

/** Drafts the story until a draft has all that it needs to know. */
export function translate(script: Script): Draft {
  const [survey, findings] = [new Survey(script.story), new Findings()];
  for (let count = 0; count < MAX_DRAFTS; count++) {
    const known = findings.count;
    const draft = new Draft(script, survey, findings);
    declare(draft);
    for (const flow of survey.flows) if (!flow.isFunction) writeFlow(draft, flow);
    gatherChoices(draft);
    if (findings.count > known) continue;
    if (draft.untyped.size === 0) return draft;
    // They belong to knots that nothing leads to.
    for (const key of draft.untyped) findings.add('types', key, 'whole');
  }
  throw new Refusal(
    `A value is handed on through over ${MAX_DRAFTS} knots or variables. Keep it in one global variable.`,
  );
}

function declare(draft: Draft): void {
  const { script, survey } = draft;
  const scope = new Scope(draft, script.story);
  const nodes = survey.nodes.filter((node) => is(node, 'VAR', 'LIST', 'CONST'));
  const nameOf = (node: (typeof nodes)[number]): string => (is(node, 'CONST') ? node.constantName! : node.variableName);
  for (const name of [...nodes.map(nameOf), ...script.story.variableDeclarations.keys()]) draft.global(name, name);
  // A story's variable starts as a plain value, so one that names another takes its value.
  const settling = new Set<string>();
  const byName = new Map(nodes.map((node) => [nameOf(node), node]));
  const startOf = (node: NodeOf<'VAR' | 'LIST' | 'CONST'>): Value => {
    if (is(node, 'LIST')) {
      const list = node.listDefinition!;
      return listOf(
        list.itemDefinitions.filter(({ inInitialList }) => inInitialList),
        [list],
      );
    }
    if (settling.has(nameOf(node))) throw new Unsupported('This is defined by itself');
    settling.add(nameOf(node));
    for (const inner of within(node.expression!)) {
      const other = is(inner, 'ref') && byName.get(inner.name);
      if (other && !scope.names.has(inner.name)) scope.names.set(inner.name, startOf(other));
    }
    settling.delete(nameOf(node));
    return valueOf(scope, node.expression!);
  };
  for (const [name, node] of byName) {
    const declaration = draft.declarations.get(name)!;
    declaration.origin = script.originOf(node);
    const steps = scope.block(() =>
      scope.statement(node, () => (declaration.values = declaration.variable.fit(startOf(node), scope.differs))),
    );
    declaration.todos = steps.filter(({ kind }) => kind === 'todo');
  }
}

function writeFlow(draft: Draft, flow: Flow): void {
  const scope = new Scope(draft, flow);
  for (const [name, variable] of parametersOf(draft, flow)) scope.names.set(name, variable);
  const [first] = flow.content;
  if (flow._rootWeave) writeWeave(scope, flow._rootWeave, undefined, true);
  else if (first && isFlow(first) && !first.hasParameters) travel(scope, 'jump', first);
  if (runsOn(scope.steps)) scope.steps.push({ kind: 'stop', isMeant: false, origin: scope.origin });
}
