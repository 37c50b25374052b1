import type { Origin } from '../chapter-writer.ts';
import { binary, call, SUM } from '../expressions.ts';
import { visitedLabel } from './counts.ts';
import type { Draft } from './draft.ts';
import { Paths } from './paths.ts';
import { allSteps, isBlank, placeName, reach, rewrite, type Offer, type Scene, type Step } from './steps.ts';
import { all, atom, compare, literal, not, TRUE, type Scalar } from './values.ts';

/**
 * An offer that is asked somewhere else, as those of a thread are, notes itself in a variable. Each stop that it can
 * reach gets an option that looks for the note. A thread becomes a call, and its stop a `return`.
 */
export function carryOffers(draft: Draft, scenes: Scene[], start: Scene): void {
  const paths = new Paths(scenes);
  const { threadEnds, asks, troubles } = followThreads(paths, start);
  const onward = (step: Step): Step[] => {
    if (step.kind === 'thread' || (step.kind === 'call' && !step.to.scene.isFunction)) return [step.to];
    return step.kind === 'return' ? paths.afterReturn(step) : (threadEnds.get(step) ?? paths.next(step));
  };
  const isInPlace = new Map<Step, boolean>();
  for (const step of paths.steps.toReversed()) {
    const [next] = paths.below(step);
    if (step.kind === 'stop') isInPlace.set(step, !threadEnds.has(step));
    else if (step.kind === 'offer' || isBlank(step))
      isInPlace.set(step, isInPlace.get(next!) === true && paths.isSibling(step));
  }
  const carried = new Map(
    paths.steps
      .filter((step): step is Offer => step.kind === 'offer' && !isInPlace.get(step))
      .map((offer) => [offer, [...reach(paths.below(offer), onward)]]),
  );
  if (carried.size === 0 && threadEnds.size === 0 && !paths.steps.some(({ kind }) => kind === 'thread')) return;
  draft.findings.mark(draft.script.story, 'offers in passing');

  const offered = atom(draft.bookkeeping('offered', 'offered', ''), 'string');
  const threads = (): Scalar => atom(draft.bookkeeping('threads', 'threads', 0), 'whole');
  const set = ({ text }: Scalar, value: Scalar, origin: Origin): Step => ({ kind: 'set', name: text, value, origin });
  const noteOf = ({ label }: Offer): Scalar => literal(`(${placeName(label)})`);
  const arrivals = new Map<Step, Offer[]>();
  // An offer that can reach another is made before it, and reaches more.
  for (const [offer, reached] of [...carried].sort(([, a], [, b]) => b.length - a.length)) {
    const trouble = troubleWith(offer, reached);
    if (trouble) troubles.set(offer, trouble);
    for (const step of reached) {
      if (step.kind === 'stop' && asks.has(step)) arrivals.set(step, [...(arrivals.get(step) ?? []), offer]);
    }
  }
  // Offers that stand at such a stop come after the carried ones, and must clear the notes too.
  const firstOffers = new Map<Step, Step>();
  for (const step of paths.steps.toReversed()) {
    if (isInPlace.get(step))
      firstOffers.set(step, step.kind === 'stop' ? step : firstOffers.get(paths.below(step)[0]!)!);
  }
  const optionsAt = (stop: Step): Offer[] => {
    const offers = arrivals.get(stop) ?? [];
    return (served.has(stop) ? [] : (served.add(stop), offers)).map((offer) => ({
      ...offer,
      once: false,
      condition: call('contains', [offered, noteOf(offer)], 'boolean'),
      picked: [set(offered, literal(''), offer.origin), ...offer.picked],
      body: [{ kind: 'jump', to: offer.label, values: [], origin: offer.origin }],
    }));
  };
  const served = new Set<Step>();
  const countsThreads = [...threadEnds.keys()].some((stop) => asks.has(stop));

  const change = (step: Step, bodies: Step[]): Step[] => {
    if (step.kind === 'thread') {
      const count = (sign: string): Step[] =>
        countsThreads ? [set(threads(), binary(threads(), sign, literal(1), SUM, 'whole'), step.origin)] : [];
      return [...count('+'), { ...step, kind: 'call' }, ...count('-')];
    }
    if (step.kind === 'stop') {
      const back: Step = { kind: 'return', origin: step.origin };
      if (!threadEnds.has(step)) return [...optionsAt(step), step];
      if (!asks.has(step)) return [back];
      const condition = compare(threads(), '>', literal(0));
      return [{ kind: 'if', condition, yes: [back], no: [], origin: step.origin }, ...optionsAt(step), step];
    }
    if (step.kind !== 'offer') return [step];
    const { origin } = step;
    if (!carried.has(step)) {
      const stop = firstOffers.get(step)!;
      if (arrivals.has(stop)) step.picked.unshift(set(offered, literal(''), origin));
      return [...optionsAt(stop), step];
    }
    bodies.push(...step.body);
    const note = set(offered, binary(offered, '+', noteOf(step), SUM, 'string'), origin);
    const condition = all(step.once ? not(visitedLabel(step.label)) : TRUE, step.condition);
    return [condition.text === 'true' ? note : { kind: 'if', condition, yes: [note], no: [], origin }];
  };
  for (const { steps } of scenes) {
    const bodies: Step[] = [];
    rewrite(steps, (step) => {
      const reason = troubles.get(step);
      const todo: Step[] = reason && 'origin' in step ? [{ kind: 'todo', reason, origin: step.origin }] : [];
      return [...todo, ...change(step, bodies)];
    });
    for (const step of bodies) steps.push(step);
  }
}

function followThreads(paths: Paths, start: Scene) {
  const intoTunnels = (step: Step): Step[] => [...paths.next(step), ...(step.kind === 'call' ? [step.to] : [])];
  const bodies = paths.steps.flatMap((step) => (step.kind === 'offer' ? paths.start(step.body) : []));
  const played = reach([start.top, ...bodies], intoTunnels);
  /** Where play goes on after each stop that ends a thread. */
  const threadEnds = new Map<Step, Step[]>();
  const troubles = new Map<Step, string>();
  for (const thread of paths.steps) {
    if (thread.kind !== 'thread') continue;
    const own = reach<Step>([thread.to], (step) => paths.next(step));
    for (const step of reach<Step>([thread.to], intoTunnels)) {
      if (step.kind === 'stop') threadEnds.set(step, [...(threadEnds.get(step) ?? []), ...paths.below(thread)]);
      if (step.kind === (own.has(step) ? 'return' : 'stop')) {
        troubles.set(thread, 'This thread goes into or out of a tunnel before it is done, which a call cannot do');
      }
    }
  }
  const asks = new Set(
    paths.steps.filter((step) => step.kind === 'stop' && (played.has(step) || !threadEnds.has(step))),
  );
  return { threadEnds, asks, troubles };
}

function troubleWith(offer: Offer, reached: Step[]): string | undefined {
  if (reached.includes(offer)) return 'This choice may be offered twice at once, and is then shown once';
  if (reached.some((step) => step.kind === 'return' || (step.kind === 'call' && !step.to.scene.isFunction))) {
    return 'A tunnel begins or ends between this choice and where it is asked, so a later ->-> may lead elsewhere';
  }
  const own = new Set(offer.label.scene.parameters.length > 0 ? allSteps(offer.label.scene.steps) : reached);
  if (reached.some((step) => !own.has(step)))
    return 'This choice is asked in another scene, without the parameters of its own';
  const varies = offer.prose?.some((part) => typeof part !== 'string');
  if (varies && reached.some(({ kind }) => kind === 'set' || kind === 'call' || kind === 'jump' || kind === 'thread')) {
    return 'The words of this choice are worked out where it is asked, not where it is offered';
  }
  return undefined;
}
