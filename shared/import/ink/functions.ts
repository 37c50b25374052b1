import { Unsupported } from '../unsupported.ts';
import { argumentsFor, type Argument } from './arguments.ts';
import { enter } from './counts.ts';
import { forEachTarget } from './diverts.ts';
import { isFlow, type Flow, type FunctionCall, type Node } from './hierarchy.ts';
import { writeInline } from './inline.ts';
import { Scope } from './scope.ts';
import { allSteps, isBlank, rewrite, runsOn, type Scene, type Step } from './steps.ts';
import { scalar, type Value } from './values.ts';
import { Variable } from './variable.ts';
import { gatherWords, proseOf } from './words.ts';

/** Undefined if the function returns nothing. */
export function callFunction(scope: Scope, node: FunctionCall): Value | undefined {
  const { draft } = scope;
  const flow = draft.survey.callee(node);
  if (draft.script.story.externals.has(node.name)) {
    if (!flow) throw new Unsupported(`${node.name} is in the game's own code, and has no fallback in ink`);
    draft.notes.add(`The external function ${node.name} plays as its ink fallback does.`);
  }
  if (flow) return callFlow(scope, flow, node.args);
  let result: Variable | undefined;
  forEachTarget(scope, scalar(scope.read(node.name)), (target) => {
    if (!isFlow(target) || !target.isFunction) throw new Unsupported(`${node.name} may not hold a function`);
    const value = callFlow(scope, target, node.args);
    if (value) scope.assign((result ??= scope.spare(value.type)), value);
  });
  return result?.read();
}

function callFlow(scope: Scope, flow: Flow, nodes: Node[]): Value | undefined {
  const { draft } = scope;
  const given = argumentsFor(scope, flow, nodes);
  draft.written.add(flow);
  enter(scope, flow);
  const inline = writeInline(scope, flow, given);
  if (inline) return inline.value;

  draft.findings.add('calls', scope.flow, flow);
  const repayments: Step[] = [];
  const passed = given.map((one) =>
    one instanceof Variable && one.isLocal ? lend(scope, one, given, repayments) : one,
  );
  const gathersWords = scope.gathersWords && draft.survey.prints(flow);
  const { scene, key } = sceneFor(scope, flow, passed, gathersWords);
  const values = passed
    .filter((argument): argument is Value => !(argument instanceof Variable))
    .flatMap((value, at) => scene.parameters[at]!.fit(value, scope.differs));
  scope.steps.push({ kind: 'call', to: scene.top, values, origin: scope.origin });
  scope.add(repayments);

  if (gathersWords) scope.say(proseOf(wordsVariable(scope, key, scene)));
  const result = resultVariable(scope, key, scene);
  const value = result.type && result.read();
  return value && value.type !== 'list'
    ? { ...value, mayBeNothing: draft.findings.has(key, 'may return nothing') }
    : value;
}

/** Another scene cannot reach a parameter of this one, so that is lent to a variable for the length of the call. */
function lend(scope: Scope, parameter: Variable, given: Argument[], repayments: Step[]): Variable {
  const loan = scope.draft.global(
    `${scope.flow.name}/${parameter.name}&${parameter.type}`,
    `${scope.flow.name}_${parameter.name}`,
  );
  if (given.includes(loan)) scope.differs('Nested calls share a parameter that is passed by reference');
  loan.fit(parameter.read(), scope.differs);
  const outer = scope.draft.isReentered(scope.flow) && scope.keep(loan.read());
  scope.assign(loan, parameter.read());
  const repay = scope.block(() => {
    scope.assign(parameter, loan.read());
    if (outer) scope.assign(loan, outer);
  });
  repayments.push(...repay);
  return loan;
}

/** A function has a scene for each set of types and `ref` variables that it is called with. */
function sceneFor(
  { draft }: Scope,
  flow: Flow,
  given: Argument[],
  gathersWords: boolean,
): { scene: Scene; key: string } {
  const key = `${flow.name}(${given.map((one) => (one instanceof Variable ? one.key : one.type)).join()}) ${gathersWords}`;
  const known = draft.scenes.get(key);
  if (known) return { scene: known, key };
  const references = given.filter((argument) => argument instanceof Variable);
  const scene = draft.scene(flow, key, [flow.name, ...references.map(({ name }) => name)].join('_'));
  const scope = new Scope(draft, flow, scene, key);
  scope.gathersWords = scope.countsAlternatives = gathersWords;
  for (const [at, argument] of given.entries()) {
    const { name } = flow.args![at]!.identifier!;
    const variable = argument instanceof Variable ? argument : scope.temporary(name, true);
    if (!(argument instanceof Variable)) variable.fit(argument, () => undefined);
    scope.names.set(name, variable);
  }
  scope.write(flow._rootWeave?.content ?? []);
  if (runsOn(scene.steps)) writeReturn(scope);
  if (gathersWords) gatherWords(scope, wordsVariable(scope, key, scene));
  const shows = allSteps(scene.steps).some(({ kind }) => kind === 'text' || kind === 'call');
  if (!shows) rewrite(scene.steps, (step) => (isBlank(step) ? [] : step));
  return { scene, key };
}

function resultVariable({ draft }: Scope, key: string, scene: Scene): Variable {
  return draft.global(`${key}=`, `${scene.name}_result`);
}

function wordsVariable({ draft }: Scope, key: string, scene: Scene): Variable {
  draft.findings.add('types', `${key}>`, 'string');
  return draft.global(`${key}>`, `${scene.name}_words`);
}

export function writeReturn(scope: Scope, value?: Value): void {
  if (!scope.isInline) {
    const result = resultVariable(scope, scope.key, scope.scene);
    if (value) scope.assign(result, value);
    else if (result.type) {
      for (const [at, name] of result.names.entries()) scope.set(name, result.blanks[at]!);
      if (result.type !== 'string') scope.draft.findings.mark(scope.key, 'may return nothing');
    }
  }
  scope.steps.push({ kind: 'return', value, origin: scope.origin });
}
