import { Refusal } from '../../refusal.ts';
import { gatherChoices } from './choices.ts';
import { writeContent } from './content.ts';
import { declare } from './declarations.ts';
import { parametersOf, travel } from './diverts.ts';
import { Draft } from './draft.ts';
import { valueOf } from './expression.ts';
import { Findings } from './findings.ts';
import { is, isFlow, type Flow } from './hierarchy.ts';
import { Scope } from './scope.ts';
import type { Script } from './script.ts';
import { runsOn } from './steps.ts';
import { Survey } from './survey.ts';
import { writeWeave } from './weave.ts';

const MAX_DRAFTS = 100;
const MAX_BRANCHES = 500;

/** Drafts the story until a draft has all that it needs to know. */
export function translate(script: Script): Draft {
  const [survey, findings] = [new Survey(script.story), new Findings()];
  const wide = survey.nodes.find(
    (node) => is(node, 'Conditional', 'Sequence') && node.content.length > MAX_BRANCHES + 1,
  );
  if (wide) {
    const { file, line } = script.originOf(wide);
    throw new Refusal(`${file}:${line}: A block has at most ${MAX_BRANCHES} branches. Split it in two.`);
  }
  for (let count = 0; count < MAX_DRAFTS; count++) {
    const known = findings.count;
    const draft = new Draft(script, survey, findings, { writeContent, valueOf });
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

function writeFlow(draft: Draft, flow: Flow): void {
  const scope = new Scope(draft, flow);
  for (const [name, variable] of parametersOf(draft, flow)) scope.names.set(name, variable);
  const hasOwn = flow.name && (flow.hasParameters || flow.variableDeclarations.size > 0);
  if (hasOwn && draft.findings.has(flow, 'outlives its scene') && draft.isReentered(flow)) {
    scope.differs('If a tunnel leads back into this knot, both visits share its parameters and temps');
  }
  const [first] = flow.content;
  if (flow._rootWeave) writeWeave(scope, flow._rootWeave, undefined, true);
  else if (first && isFlow(first) && !first.hasParameters) travel(scope, 'jump', first);
  if (runsOn(scope.steps)) scope.steps.push({ kind: 'stop', isMeant: false, origin: scope.origin });
}
