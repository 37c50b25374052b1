import { atom, binary, call, literal } from '../expressions.ts';
import { reach } from '../reach.ts';
import { attempt, Unsupported } from '../unsupported.ts';
import { isShown } from './counts.ts';
import type { Draft } from './draft.ts';
import { flowsAround } from './hierarchy.ts';
import { Paths } from './paths.ts';
import { proseAsText, shapesOf } from './prose.ts';
import { blocksOf, isBlank, placeName, rewrite, stepsOf, type Offer, type Scene, type Step } from './steps.ts';
import { Threads } from './threads.ts';
import type { Scalar } from './values.ts';

/**
 * An offer that is asked somewhere else, as those of a thread are, notes itself in a variable. Each stop that it can
 * reach gets an option that looks for the note.
 */
export function carryOffers(draft: Draft, scenes: Scene[]): void {
  const stops = new Map<Step, Step>();
  for (const { steps } of scenes) findStops(steps, stops);
  if (stepsOf(scenes).every((step) => (step.kind === 'offer' ? stops.has(step) : step.kind !== 'thread'))) return;
  const paths = new Paths(scenes);
  const threads = new Threads(draft, paths, draft.scene(draft.script.story));
  const onward = (step: Step): Step[] => {
    if ('to' in step && (step.kind === 'thread' || isTunnel(step))) return [step.to];
    return step.kind === 'return' ? paths.afterReturn(step) : (threads.after(step) ?? paths.next(step));
  };
  for (const [offer, stop] of stops) if (threads.after(stop)) stops.delete(offer);
  const notes = new Map<Step, Step[]>();
  const arrivals = new Map<Step | undefined, Offer[]>();
  const carried = paths.steps
    .filter((step): step is Offer => step.kind === 'offer' && !stops.has(step))
    .map((offer) => ({ offer, reached: [...reach(paths.below(offer), onward)] }));
  // An offer that can reach another is made before it, and reaches more.
  for (const { offer, reached } of carried.sort((a, b) => b.reached.length - a.reached.length)) {
    notes.set(offer, noteOffer(draft, offer, reached));
    for (const stop of reached.filter((step) => step.kind === 'stop' && threads.asks(step))) {
      arrivals.set(stop, [...(arrivals.get(stop) ?? []), offer]);
    }
  }

  const served = new Set<Step | undefined>();
  /** They go above the stop's own options. */
  const optionsFor = (stop: Step | undefined): Offer[] => {
    if (served.has(stop)) return [];
    served.add(stop);
    return (arrivals.get(stop) ?? []).map((offer) => ({
      ...offer,
      once: false,
      condition: call('contains', [offered(draft), noteOf(offer)], 'boolean'),
      picked: [...forget(draft, offer), ...offer.picked],
      body: [{ kind: 'jump', to: offer.label, values: [], origin: offer.origin }],
    }));
  };
  for (const { steps } of scenes) {
    const bodies: Step[][] = [];
    rewrite(steps, (step) => {
      if (step.kind === 'thread') return threads.call(step);
      if (step.kind === 'stop')
        return [...threads.wayBack(step), ...(threads.asks(step) ? [...optionsFor(step), step] : [])];
      if (step.kind !== 'offer') return step;
      if (notes.has(step)) bodies.push(step.body);
      else if (arrivals.has(stops.get(step))) step.picked.unshift(...forget(draft, step));
      return notes.get(step) ?? [...optionsFor(stops.get(step)), step];
    });
    for (const step of bodies.flat()) steps.push(step);
  }
}

/** Notes the stop of each offer that stands right above one. */
function findStops(block: Step[], stops: Map<Step, Step>): void {
  let stop: Step | undefined;
  for (const step of block.toReversed()) {
    if (step.kind === 'stop') stop = step;
    else if (step.kind === 'offer' && stop) stops.set(step, stop);
    else if (!isBlank(step)) stop = undefined;
    for (const inner of blocksOf(step)) findStops(inner, stops);
  }
}

function noteOffer(draft: Draft, offer: Offer, reached: Step[]): Step[] {
  const { origin, node, prose = [] } = offer;
  const set = ({ text }: Scalar, value: Scalar): Step => ({ kind: 'set', name: text, value, origin });
  const todo = (reason: string): Step => ({ kind: 'todo', reason, origin });
  draft.findings.mark(node, 'carried');
  draft.findings.mark(draft.script.story, 'carried');
  draft.findings.mark(flowsAround(node)[0]!, 'outlives its scene');

  const yes = [set(offered(draft), binary(offered(draft), '+', noteOf(offer), 'string'))];
  if (draft.survey.countsChoices)
    yes.push(set(carriedCount(draft), binary(carriedCount(draft), '+', literal(1), 'whole')));
  if (prose.some((part) => typeof part !== 'string') && !reached.every(changesNothing)) {
    const name = `${placeName(offer.label)} words`;
    const words = attempt(() => proseAsText(prose));
    if (words instanceof Unsupported) yes.push(todo('These words are worked out where the choice is asked, not here'));
    else {
      const value = atom(draft.bookkeeping(name, name, ''), 'string');
      yes.push(set(value, words));
      offer.prose = [{ kind: 'value', value, shapes: shapesOf(prose) }];
    }
  }
  if (reached.includes(offer)) yes.push(todo('This choice may be offered twice at once, and is then shown once'));
  if (reached.some((step) => step.kind === 'return' || isTunnel(step))) {
    yes.push(todo('A tunnel begins or ends before this choice is asked, so a later ->-> may lead elsewhere'));
  }
  const condition = isShown(offer);
  return condition.text === 'true' ? yes : [{ kind: 'if', condition, yes, no: [], origin }];
}

function changesNothing({ kind }: Step): boolean {
  return !['set', 'call', 'jump', 'thread', 'label', 'return'].includes(kind);
}

function isTunnel(step: Step): boolean {
  return step.kind === 'call' && !step.to.scene.isFunction;
}

function forget(draft: Draft, { origin }: Offer): Step[] {
  const steps: Step[] = [{ kind: 'set', name: offered(draft).text, value: literal(''), origin }];
  if (draft.survey.countsChoices)
    steps.push({ kind: 'set', name: carriedCount(draft).text, value: literal(0), origin });
  return steps;
}

function noteOf({ label }: Offer): Scalar {
  return literal(`(${placeName(label)})`);
}

function offered(draft: Draft): Scalar {
  return atom(draft.bookkeeping('offered', 'offered', ''), 'string');
}

export function carriedCount(draft: Draft): Scalar {
  return atom(draft.bookkeeping('offered count', 'offered_count', 0), 'whole');
}
