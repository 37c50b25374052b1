import { alwaysShows, shapesOf, type Prose } from './prose.ts';
import {
  blocksOf,
  isBlank,
  leaves,
  rewrite,
  runsOn,
  stepsOf,
  type Label,
  type Scene,
  type Step,
  type Text,
} from './steps.ts';

/** Takes out the jumps that falling through does as well, and gives a line that is all condition an `if`. */
export function tidy(scenes: Scene[]): void {
  for (const { steps } of scenes) {
    rewrite(steps, (step) => (step.kind === 'text' ? unfolded(step.prose, step) : step));
    fallThrough(steps, undefined);
    rewrite(steps, (step) => {
      if (step.kind === 'if') for (const branch of [step.yes, step.no]) branch.push({ kind: 'pass' });
      return step;
    });
  }
  for (const step of stepsOf(scenes)) {
    if (step.kind === 'jump' || step.kind === 'call') step.to.isNeeded = true;
  }
  for (const { steps } of scenes) {
    const last = steps.findLastIndex((step) => step.kind !== 'end' && (step.kind !== 'label' || step.isNeeded));
    if (!runsOn(steps.slice(0, last + 1))) steps.length = last + 1;
  }
}

function unfolded(prose: Prose, text: Text): Step[] {
  const { origin } = text;
  if (alwaysShows(prose)) return [{ ...text, prose }];
  if (prose.every((part) => typeof part === 'string')) return shapesOf(prose).includes(' ') ? [{ kind: 'space' }] : [];
  if (prose.filter((part) => typeof part !== 'string').length > 1) return [{ ...text, prose }];
  return prose.flatMap((part): Step[] => {
    if (typeof part === 'string') return [{ kind: 'space' }];
    if (part.kind !== 'if') return [{ ...text, prose: [part] }];
    return [
      { kind: 'if', condition: part.condition, yes: unfolded(part.yes, text), no: unfolded(part.no, text), origin },
    ];
  });
}

/** `after` is the label that play comes to if it falls off the bottom of the block. */
function fallThrough(block: Step[], after: Label | undefined): void {
  let isDead = false;
  const live = block.splice(0).filter((step) => {
    if (isDead && (isBlank(step) || step.kind === 'glue')) return false;
    isDead = leaves(step);
    return true;
  });
  let next = after;
  for (const step of live.toReversed()) {
    if (step.kind === 'jump' && step.to === next && step.to !== step.to.scene.top) continue;
    for (const inner of blocksOf(step)) fallThrough(inner, next);
    next = step.kind === 'label' ? step : undefined;
    block.push(step);
  }
  block.reverse();
}
