// ink offers choices in passing and asks where the flow stops. A story's choice holds all of its options.

import { all, not, TRUE } from '../conditions.ts';
import { isRandom } from '../expressions.ts';
import { isShown } from './counts.ts';
import type { Draft } from './draft.ts';
import { carryOffers } from './passing-offers.ts';
import { Paths } from './paths.ts';
import { allSteps, blocksOf, isBlank, runsOn, stepsOf, type Offer, type Step, type Stop } from './steps.ts';
import type { Scalar } from './values.ts';

export function gatherChoices(draft: Draft): void {
  const scenes = [...draft.scenes.values()];
  // A count of choices depends on just where each is offered.
  if (!draft.survey.countsChoices) for (const { steps } of scenes) drawTogether(steps);
  carryOffers(draft, scenes);
  let paths: Paths | undefined;
  for (const step of stepsOf(scenes)) {
    if (step.kind === 'offer' && !step.prose) step.once &&= (paths ??= new Paths(scenes)).comesBackTo(step);
  }
  for (const { steps } of scenes) ask(steps);
}

/** Moves offers down to their stop where nothing on the way can change them, or else the stop up to them. */
function drawTogether(block: Step[]): void {
  const lastFirst: Step[] = [];
  /** The stop below, while only blanks lie between. */
  let stop: Stop | undefined;
  /** Where in `lastFirst` the next offer goes, while only words lie between. */
  let landing: number | undefined;
  for (const step of block.splice(0).toReversed()) {
    if (landing !== undefined && isQuiet(step)) {
      const offers = takeOffers([step], TRUE);
      lastFirst.splice(landing, 0, ...offers.toReversed());
      landing += offers.length;
      if (step.kind !== 'offer') lastFirst.push(step);
      if (!isBlank(step)) stop = undefined;
      for (const { body } of offers) drawTogether(body);
      continue;
    }
    if (step.kind === 'if' && stop && allSteps([step]).some(({ kind }) => kind === 'offer')) {
      for (const branch of [step.yes, step.no]) if (runsOn(branch)) branch.push({ kind: 'newline' }, { ...stop });
    }
    lastFirst.push(step);
    landing = step.kind === 'stop' ? lastFirst.length : undefined;
    if (step.kind === 'stop') stop = step;
    else if (!isBlank(step) && !(step.kind === 'label' && !step.isNeeded)) stop = undefined;
    for (const inner of blocksOf(step)) drawTogether(inner);
  }
  for (const step of lastFirst.toReversed()) block.push(step);
}

/** Whether a step changes nothing and leads nowhere. */
function isQuiet(step: Step): boolean {
  if (step.kind === 'if') return !isRandom(step.condition) && [...step.yes, ...step.no].every(isQuiet);
  return isBlank(step) || ['offer', 'text', 'glue', 'todo', 'comment'].includes(step.kind);
}

/** Takes the offers out of a block, each with the conditions above it. */
function takeOffers(block: Step[], guard: Scalar): Offer[] {
  return block.splice(0).flatMap((step) => {
    if (step.kind === 'offer') return { ...step, condition: all([guard, step.condition]) };
    block.push(step);
    if (step.kind !== 'if') return [];
    const holdsOffers = allSteps([step]).some(({ kind }) => kind === 'offer');
    const { yes, no, condition } = step;
    return holdsOffers
      ? [...takeOffers(yes, all([guard, condition])), ...takeOffers(no, all([guard, not(condition)]))]
      : [];
  });
}

function ask(block: Step[]): void {
  let offers: Offer[] = [];
  for (const step of block.splice(0)) {
    for (const inner of blocksOf(step)) ask(inner);
    if (step.kind === 'offer') offers.push(step);
    else if (step.kind !== 'stop') block.push(step);
    else {
      block.push(...choiceOf(offers, step));
      offers = [];
    }
  }
}

function choiceOf(offers: Offer[], { isMeant, origin }: Stop): Step[] {
  const options = offers.filter(({ prose }) => prose).map((one) => ({ ...one, body: [...one.picked, ...one.body] }));
  const fallbacks = offers.filter(({ prose }) => !prose);
  let otherwise: Step[] = [{ kind: 'end', origin }];
  for (const fallback of fallbacks.toReversed()) {
    const [when, yes] = [isShown(fallback), [...fallback.picked, ...fallback.body]];
    otherwise =
      when.text === 'true' ? yes : [{ kind: 'if', condition: when, yes, no: otherwise, origin: fallback.origin }];
  }
  const [first] = options;
  if (!first) return otherwise;
  const canRunOut = options.every(({ once, condition }) => once || condition.text !== 'true');
  if (fallbacks.length > 0 || (isMeant && canRunOut)) {
    options.push({ ...(fallbacks[0] ?? first), prose: undefined, once: false, condition: TRUE, body: otherwise });
  }
  return [{ kind: 'choice', options, origin: first.origin }];
}
