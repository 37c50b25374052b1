// Read counts and turns. ink counts a knot when play comes into it from outside, at its top or not.

import { all, any, compared, conditional, not } from '../conditions.ts';
import { atom, binary, literal, type Expression } from '../expressions.ts';
import { flowsAround, isFlow, pathOf, type Node } from './hierarchy.ts';
import type { Scope } from './scope.ts';
import { placeName, type Label, type Offer } from './steps.ts';
import type { Scalar } from './values.ts';

export function isShown({ once, label, condition }: Offer): Expression {
  return once ? all([not(visitedLabel(label)), condition]) : condition;
}

function visitedLabel(label: Label): Expression {
  return atom(`visited(${placeName(label)})`, 'boolean');
}

export function visited(scope: Scope, place: Node): Expression {
  const { draft } = scope;
  if (isFlow(place) && place.isFunction) return compared(visits(scope, place), '>', literal(0));
  const ways = new Set([place, ...draft.findings.of('entries', place)]);
  return any([...ways].map((way) => visitedLabel(draft.label(way))));
}

export function visits(scope: Scope, place: Node): Scalar {
  const { draft } = scope;
  const { findings } = draft;
  const countsAlike =
    !isFlow(place) ||
    (!place.isFunction &&
      !findings.has(place, 'restarts itself') &&
      findings.of('entries', place).every((entry) => entry === place));
  if (countsAlike) return atom(`visits(${placeName(draft.label(place))})`, 'whole');
  findings.mark(place, 'counted');
  return tally(scope, place, 'visits', 0);
}

export function turns({ draft }: Scope): Scalar {
  draft.findings.mark(draft.script.story, 'counts turns');
  return atom(draft.bookkeeping('turns', 'turns', 0), 'whole');
}

export function turnsSince(scope: Scope, place: Node): Scalar {
  scope.draft.findings.mark(place, 'timed');
  const last = tally(scope, place, 'turn', -1);
  return conditional(compared(last, '<', literal(0)), literal(-1), binary(turns(scope), '-', last, 'whole'));
}

export function countTurn(scope: Scope): void {
  const { findings, script } = scope.draft;
  if (findings.has(script.story, 'counts turns')) increase(scope, turns(scope));
}

/** Keeps the tallies of the flows that play comes into on its way to a place. */
export function enter(scope: Scope, place: Node): void {
  const { findings } = scope.draft;
  const here = flowsAround(scope.flow);
  findings.mark(place, 'diverted to');
  for (const flow of flowsAround(place)) {
    if (here.includes(flow)) {
      if (flow === place) findings.mark(flow, 'restarts itself');
      continue;
    }
    findings.add('entries', flow, place);
    if (findings.has(flow, 'counted')) increase(scope, tally(scope, flow, 'visits', 0));
    noteTurn(scope, flow);
  }
}

export function noteTurn(scope: Scope, place: Node): void {
  if (scope.draft.findings.has(place, 'timed')) scope.set(tally(scope, place, 'turn', -1).text, turns(scope));
}

function tally({ draft }: Scope, place: Node, what: string, start: number): Scalar {
  const name = `${pathOf(place)} ${what}`;
  return atom(draft.bookkeeping(name, name, start), 'whole');
}

function increase(scope: Scope, counter: Scalar): void {
  scope.set(counter.text, binary(counter, '+', literal(1), 'whole'));
}
