// ink offers choices in passing and asks where the flow stops. A story's choice holds all of its options.

import { visitedLabel } from './counts.ts';
import type { Draft } from './draft.ts';
import { carryOffers } from './passing-offers.ts';
import { allSteps, blocksOf, isBlank, runsOn, type Offer, type Scene, type Step, type Stop } from './steps.ts';
import { all, not, TRUE } from './values.ts';

export function gatherChoices(draft: Draft, scenes: Scene[], start: Scene): void {
  for (const { steps } of scenes) drawTogether(steps);
  carryOffers(draft, scenes, start);
  for (const { steps } of scenes) ask(steps);
}

/** Moves the offers of a conditional block next to their stop, or the stop next to them. */
function drawTogether(block: Step[]): void {
  let stop: Stop | undefined;
  let isAdjacent = false;
  for (let at = block.length - 1; at >= 0; at--) {
    const step = block[at]!;
    if (step.kind === 'if' && stop && allSteps([step]).some(({ kind }) => kind === 'offer')) {
      const offers = guarded([step]);
      if (offers && block.slice(at + 1, block.indexOf(stop, at)).every((one) => isBlank(one) || one.kind === 'offer')) {
        block.splice(at, 1, ...offers);
        at += offers.length;
        continue;
      }
      if (isAdjacent)
        for (const branch of [step.yes, step.no]) if (runsOn(branch)) branch.push({ kind: 'newline' }, { ...stop });
    }
    if (step.kind === 'stop') [stop, isAdjacent] = [step, true];
    else if (!isBlank(step) && !(step.kind === 'label' && !step.isNeeded)) isAdjacent = false;
    for (const inner of blocksOf(step)) drawTogether(inner);
  }
}

/** The offers of a block that does nothing else, each with the conditions above it. */
function guarded(block: Step[], guard = TRUE): Offer[] | undefined {
  const offers: Offer[] = [];
  for (const step of block) {
    if (step.kind === 'offer') offers.push({ ...step, condition: all(guard, step.condition) });
    else if (step.kind === 'if' && !step.condition.text.includes('random(')) {
      const yes = guarded(step.yes, all(guard, step.condition));
      const no = guarded(step.no, all(guard, not(step.condition)));
      if (!yes || !no) return undefined;
      offers.push(...yes, ...no);
    } else if (!isBlank(step)) return undefined;
  }
  return offers;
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
  for (const { once, condition, label, picked, body, origin: at } of fallbacks.toReversed()) {
    const when = all(once ? not(visitedLabel(label)) : TRUE, condition);
    const yes = [...picked, ...body];
    otherwise = when.text === 'true' ? yes : [{ kind: 'if', condition: when, yes, no: otherwise, origin: at }];
  }
  const [first] = options;
  if (!first) return otherwise;
  const canRunOut = options.every(({ once, condition }) => once || condition.text !== 'true');
  if (fallbacks.length > 0 || (isMeant && canRunOut)) {
    options.push({ ...(fallbacks[0] ?? first), prose: undefined, once: false, condition: TRUE, body: otherwise });
  }
  return [{ kind: 'choice', options, origin: first.origin }];
}
