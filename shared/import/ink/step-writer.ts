import type { Origin } from '../chapter-writer.ts';
import type { Expression } from '../expressions.ts';
import { alwaysShows, append, type Prose } from './prose.ts';
import type { Scene, Step } from './steps.ts';

/** Adds steps to a block, and puts neighbouring words together. */
export class StepWriter {
  steps: Step[];
  origin: Origin;
  readonly #inFunction: boolean;

  constructor({ steps, origin }: Scene, inFunction: boolean) {
    this.steps = steps;
    this.origin = origin;
    this.#inFunction = inFunction;
  }

  readonly differs = (reason: string): void => {
    // Above the line that is being put together, so as not to split it.
    const at = this.steps.length - Number(this.steps.at(-1)?.kind === 'text');
    this.steps.splice(at, 0, { kind: 'todo', reason, origin: this.origin });
  };

  /** The steps that `write` adds, which are kept apart. */
  block(write: () => void): Step[] {
    const { steps: outer, origin } = this;
    const steps: Step[] = (this.steps = []);
    try {
      write();
    } finally {
      [this.steps, this.origin] = [outer, origin];
    }
    return steps;
  }

  add(steps: Step[]): void {
    for (const step of steps) {
      if (step.kind === 'text') this.say(step.prose);
      else this.steps.push(step);
    }
  }

  say(prose: Prose): void {
    const { steps } = this;
    if (prose.length === 0) return;
    // ink drops a lone space from the end of a function, so it stays apart until words are sure to follow.
    if (this.#inFunction && prose.every((part) => typeof part === 'string' && !part.trim())) {
      steps.push({ kind: 'space' });
      return;
    }
    const spaced = steps.at(-1)?.kind === 'space' && alwaysShows(prose) && steps.pop();
    const last = steps.at(-1);
    const added = append(spaced ? [' '] : [], prose);
    if (last?.kind === 'text') append(last.prose, added);
    else steps.push({ kind: 'text', prose: added, origin: this.origin });
  }

  set(name: string, value: Expression): void {
    this.steps.push({ kind: 'set', name, value, origin: this.origin });
  }

  branch(condition: Expression, yes: Step[], no: Step[] = []): void {
    this.steps.push({ kind: 'if', condition, yes, no, origin: this.origin });
  }
}
