import { allSteps, blocksOf, leaves, reach, type Label, type Scene, type Step, type Travel } from './steps.ts';

/** Which step can follow which. */
export class Paths {
  readonly steps: Step[];
  readonly #below = new Map<Step, Step | undefined>();
  readonly #starts = new Map<Step[], Step | undefined>();
  readonly #lasts = new Set<Step | undefined>();
  readonly #callers = new Map<Step, Travel[][]>();

  constructor(scenes: Scene[]) {
    this.steps = scenes.flatMap(({ steps }) => allSteps(steps));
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

  /** Whether the step under this one is in the same block. */
  isSibling(step: Step): boolean {
    return !this.#lasts.has(step);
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

  #returnsFrom(label: Label): Step[] {
    const steps = reach<Step>([label], (step) => [
      ...this.next(step),
      ...blocksOf(step).flatMap((block) => this.start(block)),
      ...(step.kind === 'thread' ? [step.to] : []),
    ]);
    return [...steps].filter(({ kind }) => kind === 'return');
  }

  #link(block: Step[], after: Step | undefined): void {
    this.#starts.set(block, block[0] ?? after);
    this.#lasts.add(block.at(-1));
    for (const [at, step] of block.entries()) {
      const next = block[at + 1] ?? after;
      this.#below.set(step, next);
      for (const inner of blocksOf(step)) this.#link(inner, next);
    }
  }
}
