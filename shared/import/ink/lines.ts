// ink ends a line at a newline unless glue touches it, and learns that in play. A chapter says it with `+` and `[join]`.

import { CLOSING } from '../../runtime/spans.ts';
import { reach } from '../reach.ts';
import { Gaps, type Moment } from './gaps.ts';
import { Paths } from './paths.ts';
import { alwaysShows, append, shapesOf, trimmed } from './prose.ts';
import { rewrite, stepsOf, type Scene, type Step, type Text } from './steps.ts';

const UNSETTLED_LINE = 'Whether this starts a new line depends on the way here, and it may run on where ink did not';
const UNSETTLED_SPACE = 'Whether a space comes before this depends on the way here, and it may be missing';

export function settleLines(scenes: Scene[]): void {
  const paths = new Paths(scenes);
  const gaps = new Gaps(paths, new Set(stepsOf(scenes.filter(({ isFunction }) => isFunction))));
  const texts = paths.steps.filter((step) => step.kind === 'text');
  const runningOn = (text: Text): Moment[] => gaps.at(text).filter(({ line }) => line !== 'ended');
  const leadingTo = (moments: Moment[]): Set<Moment> => reach(moments, ({ previous }) => previous);

  for (const text of texts) text.continues = canContinue(text, gaps.at(text));
  const joined = texts.filter(({ continues }) => !continues);
  const mustHold = leadingTo(joined.flatMap(runningOn));
  for (const text of texts) {
    // A line that turns out empty would let go of the one before it.
    const passesOn = gaps.at(text).some(({ next }) => next.some((moment) => mustHold.has(moment)));
    text.joins = passesOn || gaps.after(text).some((moment) => mustHold.has(moment));
  }

  // A line that is held for one way on is ended with a bare `>` on the others.
  const endings = new Set<Step>();
  const troubles = new Map<Step, string>();
  const mustEnd = leadingTo(texts.flatMap((text) => gaps.at(text).filter(({ line }) => line === 'ended')));
  reach(
    texts.filter(({ joins }) => joins).flatMap((text) => gaps.after(text)),
    (moment) => {
      const { step } = moment;
      if (!mustEnd.has(moment)) return [];
      const canEnd = ['newline', 'pass', 'jump', 'call', 'text'].includes(step.kind);
      if (canEnd && !gaps.at(step).some((other) => mustHold.has(other))) {
        endings.add(step);
        return [];
      }
      if (step.kind === 'text' && moment.line === 'ended') troubles.set(step, UNSETTLED_LINE);
      return moment.next;
    },
  );

  // A space that stands alone goes at the end of the words before it, or else at the start of those after it.
  const unspaced = (text: Text): Moment[] =>
    shapesOf(text.prose).some((shape) => shape.startsWith('x'))
      ? runningOn(text).filter(({ ownSpace }) => !ownSpace)
      : [];
  const mustTouch = leadingTo(joined.flatMap(unspaced).filter(({ looseSpace }) => !looseSpace));
  const mustPart = leadingTo(joined.flatMap(unspaced).filter(({ looseSpace }) => looseSpace));
  const lacking = texts.flatMap((text) => {
    const after = gaps.after(text);
    if (!after.some((moment) => mustPart.has(moment))) return [];
    if (after.some((moment) => mustTouch.has(moment))) return after;
    append(text.prose, [' ']);
    return [];
  });
  const stillLoose = reach(lacking, ({ next }) => next);
  for (const text of joined) {
    const moments = unspaced(text);
    if (!moments.some((moment) => moment.looseSpace && stillLoose.has(moment))) continue;
    if (moments.every(({ looseSpace }) => looseSpace)) text.prose = append([' '], text.prose);
    else troubles.set(text, UNSETTLED_SPACE);
  }

  for (const text of texts) {
    if (text.continues || runningOn(text).every(({ ownSpace }) => ownSpace)) text.prose = trimmed(text.prose, 'start');
    if (!text.joins) text.prose = trimmed(text.prose, 'end');
  }
  for (const { steps, origin } of scenes) {
    rewrite(steps, (step) => {
      const reason = troubles.get(step);
      if (reason) return [{ kind: 'todo', reason, origin: (step as Text).origin }, step];
      return endings.has(step) ? [{ kind: 'text', prose: [], origin }, step] : step;
    });
  }
}

/** Whether every way here glues the words to a finished line, with just the space that `+` would put. */
function canContinue({ prose }: Text, moments: Moment[]): boolean {
  if (!moments.some(({ hadNewline }) => hadNewline) || !alwaysShows(prose)) return false;
  const [first] = trimmed(prose, 'start');
  if (typeof first !== 'string' || /^["']$/.test(first)) return false;
  const addsSpace = !CLOSING.test(first);
  const hasSpace = first !== prose[0];
  return moments.every(
    ({ line, ownSpace, looseSpace }) => line !== 'ended' && addsSpace === (hasSpace || ownSpace || looseSpace),
  );
}
