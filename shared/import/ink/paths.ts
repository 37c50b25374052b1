import { reach } from '../reach.ts';
import { blocksOf, leaves, stepsOf, type Label, type Offer, type Scene, type Step, type Travel } from './steps.ts';

const MAX_LOOKAHEAD = 2000;

/** Which step can follow which. */
export class Paths {
  readonly steps: Step[];
  readonly #below = new Map<Step, Step | undefined>();
  readonly #starts = new Map<Step[], Step | undefined>();
  readonly #callers = new Map<Step, Travel[][]>();

  constructor(scenes: Scene[]) {
    this.steps = stepsOf(scenes);
    for (const { steps } of scenes) this.#link(steps, undefined);
    const calls = this.steps.filter((step): step is Travel => step.kind === 'call');
    for (const [to, callers] of Map.groupBy(calls, ({ to }) => to)) {
      for (const step of this.#returnsFrom(to)) this.#callers.set(step, [...(this.#callers.get(step) ?? []), callers]);
    }
  }

  /** The step under this one, or under the block that it ends. */
  below(step: Step): Step[] {
    const next = this.#below.get(step);
    return next ? [next] : [];
  }

  start(block: Step[]): Step[] {
    const first = this.#starts.get(block);
    return first ? [first] : [];
  }

  /** What can be played next without a pick, passing over calls and threads. */
  next(step: Step): Step[] {
    if (step.kind === 'jump') return [step.to];
    if (step.kind === 'if') return [...this.start(step.yes), ...this.start(step.no)];
    if (step.kind === 'choice') return step.options.flatMap(({ prose, body }) => (prose ? [] : this.start(body)));
    return leaves(step) ? [] : this.below(step);
  }

  /** Where play can go on after a `return`. */
  afterReturn(step: Step): Step[] {
    return (this.#callers.get(step) ?? []).flat().flatMap((caller) => this.below(caller));
  }

  /** Whether play may come to an offer again after it is taken. Far from it, the answer is yes. */
  comesBackTo(offer: Offer): boolean {
    let left = MAX_LOOKAHEAD;
    const reached = reach(this.start(offer.body), (step) => {
      if (left-- < 0) return [];
      return [...this.#onward(step), ...this.afterReturn(step), ...(step.kind === 'call' ? [step.to] : [])];
    });
    return left < 0 || reached.has(offer);
  }

  #returnsFrom(label: Label): Step[] {
    return [...reach<Step>([label], (step) => this.#onward(step))].filter(({ kind }) => kind === 'return');
  }

  /** What can be played next, with or without a pick, in the same call. */
  #onward(step: Step): Step[] {
    const bodies = blocksOf(step).flatMap((block) => this.start(block));
    return [...this.next(step), ...bodies, ...(step.kind === 'thread' ? [step.to] : [])];
  }

  #link(block: Step[], after: Step | undefined): void {
    this.#starts.set(block, block[0] ?? after);
    for (const [at, step] of block.entries()) {
      const next = block[at + 1] ?? after;
      this.#below.set(step, next);
      for (const inner of blocksOf(step)) this.#link(inner, next);
    }
  }
}
