import { FALSE, TRUE } from '../conditions.ts';
import { countTurn, isShown, noteTurn } from './counts.ts';
import { conditionOf } from './expression.ts';
import { is, type Choice, type Node } from './hierarchy.ts';
import { proseAsText, shapesOf, type Part } from './prose.ts';
import type { Scope } from './scope.ts';
import { runsOn, type Label, type Offer } from './steps.ts';
import { asCondition, scalar } from './values.ts';
import { wordsOf } from './words.ts';

/**
 * Writes choices and gathers. Loose ends lead to the next gather, or else to `outer`. With `isLast`, nothing follows
 * the weave; otherwise play goes on below it once its first choices are offered.
 */
export function writeWeave(scope: Scope, weave: Node, outer?: Label, isLast = false): void {
  const { draft } = scope;
  const sections = splitAt(weave.content, 'Gather');
  const below = draft.newLabel(scope.scene, 'below');
  let hasOffered = false;
  for (const [at, section] of sections.entries()) {
    const gather = sections[at + 1]?.[0];
    const next = gather ? draft.label(gather) : outer;
    const [opening, ...choices] = splitAt(section, 'Choice');
    if (at > 0) arrive(scope, opening!.shift()!);
    const endsHere = !gather && choices.length === 0;
    const nested = writeRun(scope, opening!, next, endsHere && (isLast || hasOffered));

    for (const [choice, ...rest] of choices) writeChoice(scope, choice as Choice, rest, next);
    if (choices.length > 0) {
      if (isLast || hasOffered) leave(scope);
      else if (gather) leave(scope, below);
      hasOffered = true;
    } else if (endsHere && (isLast || hasOffered)) leave(scope, nested ? undefined : outer);
  }
  if (!isLast && sections.length > 1) scope.steps.push(below);
}

/** The nodes before the first of a kind, then each of that kind with the nodes after it. */
function splitAt(nodes: Node[], kind: 'Gather' | 'Choice'): Node[][] {
  const runs: Node[][] = [[]];
  for (const node of nodes) {
    if (is(node, kind)) runs.push([]);
    runs.at(-1)!.push(node);
  }
  return runs;
}

/** Writes what stands between two choices or gathers, and tells whether that ends in a deeper weave. */
function writeRun(scope: Scope, nodes: Node[], next: Label | undefined, isLast: boolean): boolean {
  const last = nodes.at(-1);
  const nested = last && is(last, 'Weave') ? last : undefined;
  scope.write(nested ? nodes.slice(0, -1) : nodes);
  if (nested) writeWeave(scope, nested, next, isLast);
  return nested !== undefined;
}

function arrive(scope: Scope, place: Node): void {
  scope.steps.push(scope.draft.label(place));
  scope.statement(place, () => noteTurn(scope, place));
}

function leave(scope: Scope, to?: Label): void {
  const { origin, steps } = scope;
  if (steps.at(-1)?.kind === 'offer' || runsOn(steps.slice(steps.findLastIndex(({ kind }) => kind === 'label') + 1))) {
    steps.push(to ? { kind: 'jump', to, values: [], origin } : { kind: 'stop', isMeant: false, origin });
  }
}

function writeChoice(scope: Scope, node: Choice, rest: Node[], next: Label | undefined): void {
  const { draft } = scope;
  const label = draft.label(node);
  const origin = (scope.origin = draft.script.originOf(node));
  const offer: Offer = {
    kind: 'offer',
    node,
    origin,
    condition: TRUE,
    once: node.onceOnly,
    picked: [],
    label,
    body: [],
  };

  const first = scope.steps.findLastIndex(({ kind }) => kind !== 'offer') + 1;
  scope.earlierOffers = scope.steps.slice(first) as Offer[];
  const preparation = scope.block(() => prepare(scope, node, offer));
  scope.earlierOffers = [];
  // A divert to a choice uses it up, as picking it does.
  if (offer.once && draft.findings.has(node, 'diverted to')) {
    [offer.once, offer.condition] = [false, isShown(offer)];
  }
  if (offer.prose) offer.picked = scope.block(() => countTurn(scope));
  offer.body = scope.block(() => {
    arrive(scope, node);
    const own = [node.startContent, node.innerContent].filter(Boolean);
    if (!writeRun(scope, [...own, ...rest], next, true)) leave(scope, next);
  });

  // What changes nothing can go above the whole choice, so that the options stay together.
  const asked = [node.startContent, node.choiceOnlyContent, node.condition].filter((part) => part !== null);
  const staysPut =
    preparation.length > 0 && (draft.survey.countsChoices || asked.some((part) => draft.survey.changesState(part)));
  scope.steps.splice(staysPut ? scope.steps.length : first, 0, ...preparation);
  scope.steps.push(offer);
}

function prepare(scope: Scope, node: Choice, offer: Offer): void {
  const calls = (): number => scope.steps.filter(({ kind }) => kind !== 'todo').length;
  if (!node.isInvisibleDefault) {
    const words = [node.startContent, node.choiceOnlyContent].filter(Boolean);
    // ink moves alternatives on even while their option is hidden.
    const prose = scope.statement(node, () => wordsOf(scope, words, node.condition !== null)) ?? [];
    const isFleeting = scope.steps.some(({ kind }) => kind === 'call');
    offer.prose = prose.map((part) => (isFleeting && typeof part !== 'string' ? keptPart(scope, part) : part));
  }
  const { condition } = node;
  if (!condition) return;
  const before = calls();
  offer.condition =
    scope.statement(node, () => {
      const value = conditionOf(scope, condition);
      return calls() > before ? asCondition(scope.keep(value)) : value;
    }) ?? (offer.prose ? TRUE : FALSE);
}

/** The result of a call lasts only until the next option makes the same call. */
function keptPart(scope: Scope, part: Part): Part {
  return { kind: 'value', value: scalar(scope.keep(proseAsText([part]))), shapes: shapesOf([part]) };
}
