import { compared } from '../conditions.ts';
import { atom, literal, type Expression } from '../expressions.ts';
import { reach } from '../reach.ts';
import { Unsupported } from '../unsupported.ts';
import { argumentsFor } from './arguments.ts';
import { enter } from './counts.ts';
import type { Draft } from './draft.ts';
import { flowsAround, is, isFlow, pathOf, type Divert, type Flow, type Node, type TunnelOnwards } from './hierarchy.ts';
import { Scope } from './scope.ts';
import type { Step, Travel } from './steps.ts';
import { scalar, type Scalar } from './values.ts';
import { Variable } from './variable.ts';

export function writeDivert(scope: Scope, node: Divert): void {
  const kind = node.isThread ? 'thread' : node.isTunnel ? 'call' : 'jump';
  if (node.isEmpty) return;
  forEachPlace(scope, node, (place) => {
    if (kind === 'thread') scope.draft.findings.mark(place, 'outlives its scene');
    travel(scope, kind, place, pass(scope, place, node.args));
  });
}

/** `->-> place` leaves word of where to go, and the line after the tunnel's call goes there. */
export function writeOnwards(scope: Scope, { divertAfter }: TunnelOnwards): void {
  const { findings } = scope.draft;
  if (!divertAfter) {
    scope.steps.push({ kind: 'return', origin: scope.origin });
    return;
  }
  forEachPlace(scope, divertAfter, (place) => {
    findings.mark(place, 'outlives its scene');
    findings.add('onwards', scope.flow, place);
    pass(scope, place, divertAfter.args);
    scope.set(onwards(scope).text, literal(pathOf(place)));
    scope.steps.push({ kind: 'return', origin: scope.origin });
  });
}

export function travel(scope: Scope, kind: Travel['kind'], place: Node, values: Expression[] = []): void {
  const { draft } = scope;
  const { findings } = draft;
  const flow = flowsAround(place)[0]!;
  if (flow.isFunction) throw new Unsupported(`${flow.name} is a function, and cannot be diverted to`);
  if (flow !== place && flow !== scope.flow) findings.mark(flow, 'outlives its scene');
  findings.add(kind === 'call' ? 'calls' : 'diverts', scope.flow, flow);
  const tallies = scope.block(() => enter(scope, place));
  const readsTally = ({ text }: Expression): boolean =>
    tallies.some((step) => step.kind === 'set' && text.includes(step.name));
  const kept = values.map((value) => (readsTally(value) ? scalar(scope.keep(value)) : value));
  scope.add([...tallies, { kind, to: draft.label(landing(place)), values: kept, origin: scope.origin }]);
  if (kind !== 'call') return;
  const inside = reach([flow], (from) => findings.of('diverts', from));
  for (const next of new Set([...inside].flatMap((from) => findings.of('onwards', from)))) {
    const go = scope.block(() => {
      scope.set(onwards(scope).text, literal(''));
      travel(scope, 'jump', next);
    });
    scope.branch(compared(onwards(scope), '==', literal(pathOf(next))), go);
  }
}

/** A branch for each place that a divert target may name. */
export function forEachTarget(scope: Scope, value: Scalar, write: (place: Node) => void): void {
  const [last, ...others] = value.targets ?? [];
  if (!last) throw new Unsupported('This is never given a divert target');
  const branch = (place: Node): Step[] => scope.block(() => scope.statement(scope.flow.story, () => write(place)));
  let steps = branch(last);
  for (const place of others) {
    const rest = steps;
    steps = scope.block(() => scope.branch(compared(value, '==', literal(pathOf(place))), branch(place), rest));
  }
  scope.add(steps);
}

/** The parameters of a knot or stitch, by name. They are variables if it is entered in a way that passes no values. */
export function parametersOf(draft: Draft, flow: Flow): Map<string, Variable> {
  const scope = new Scope(draft, flow);
  const isLocal = !draft.findings.has(flow, 'outlives its scene');
  return new Map(
    (flow.args ?? []).map(({ identifier, isByReference }) => {
      const { name } = identifier!;
      const [key = ''] = draft.findings.of('references', `${scope.key}/${name}`);
      const referred = isByReference ? draft.declarations.get(key)?.variable : undefined;
      return [name, referred ?? scope.temporary(name, isLocal && !isByReference)];
    }),
  );
}

/** A divert to a gather also counts as a visit to those that stand right above it. */
function landing(place: Node): Node {
  const above = is(place, 'Gather') && place.parent!.content[place.parent!.content.indexOf(place) - 1];
  const highest = above && is(above, 'Gather') ? landing(above) : place;
  return is(highest, 'Gather') && highest.name ? highest : place;
}

function forEachPlace(scope: Scope, node: Divert, write: (place: Node) => void): void {
  const { origin } = scope;
  if (node.isEnd) scope.steps.push({ kind: 'end', origin });
  else if (node.isDone) scope.steps.push({ kind: 'stop', isMeant: true, origin });
  else if (node.targetContent) write(node.targetContent);
  else forEachTarget(scope, scalar(scope.read(node.PathAsVariableName()!)), write);
}

/** Gives a place its values. Those that go in the call itself are returned. */
function pass(scope: Scope, place: Node, nodes: Node[]): Expression[] {
  if (!isFlow(place)) return [];
  const { draft } = scope;
  const given = argumentsFor(scope, place, nodes);
  const parameters = [...parametersOf(draft, place)];
  const overwrites = place === scope.flow && parameters.length > 1 && parameters.some(([, { isLocal }]) => !isLocal);
  return given
    .map((argument) => (overwrites && !(argument instanceof Variable) ? scope.keep(argument) : argument))
    .flatMap((argument, at) => {
      const [name, parameter] = parameters[at]!;
      if (argument instanceof Variable) {
        draft.findings.add('references', `${pathOf(place)}/${name}`, argument.key);
        if (parameter === argument) return [];
        scope.differs(`${argument.name} is not passed by reference: a knot can stand for only one global variable`);
      } else if (parameter.isLocal) return parameter.fit(argument, scope.differs);
      else scope.assign(parameter, argument);
      return [];
    });
}

function onwards({ draft }: Scope): Scalar {
  return atom(draft.bookkeeping('onwards', 'onwards', ''), 'string');
}
