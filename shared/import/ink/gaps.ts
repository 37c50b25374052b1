import { reach } from '../reach.ts';
import type { Paths } from './paths.ts';
import { shapesOf } from './prose.ts';
import type { Scene, Step, Text } from './steps.ts';

/** What ink has put out since the last words. */
export interface Gap {
  line: 'open' | 'ended' | 'glued';
  /** Whether there was a newline, even one that glue took back. */
  hadNewline: boolean;
  /** Whether the last words end in a space of their own. */
  ownSpace: boolean;
  looseSpace: boolean;
  /** In a function that has shown nothing yet, ink drops newlines. */
  isMuted: boolean;
}

/** A step with a gap that play can have once it is there. */
export interface Moment extends Gap {
  step: Step;
  next: Moment[];
  previous: Moment[];
}

/** Follows play from each run of words to all that can come next. */
export class Gaps {
  readonly #paths: Paths;
  readonly #functionSteps: Set<Step>;
  readonly #moments = new Map<Step, Moment[]>();
  readonly #starts = new Map<Step, Moment[]>();
  readonly #silences = new Map<Scene, boolean[]>();

  constructor(paths: Paths, functionSteps: Set<Step>) {
    this.#paths = paths;
    this.#functionSteps = functionSteps;
    for (const step of paths.steps) {
      if (step.kind !== 'text') continue;
      const endings = new Set(
        shapesOf(step.prose).flatMap((shape) => (shape.includes('x') ? shape.endsWith(' ') : [])),
      );
      const gap = { line: 'open', hadNewline: false, looseSpace: false, isMuted: false } as const;
      this.#starts.set(
        step,
        [...endings].flatMap((ownSpace) => this.#arrive(paths.below(step), { ...gap, ownSpace })),
      );
    }
    reach([...this.#starts.values()].flat(), (moment) => {
      moment.next = this.#follow(moment);
      for (const next of moment.next) next.previous.push(moment);
      return moment.next;
    });
  }

  at(step: Step): Moment[] {
    return this.#moments.get(step) ?? [];
  }

  after(text: Text): Moment[] {
    return this.#starts.get(text)!;
  }

  #arrive(steps: Step[], gap: Gap): Moment[] {
    return steps.map((step) => {
      const arrived = changed(gap, step.kind);
      const known = this.at(step);
      let moment = known.find((other) => isSame(other, arrived));
      if (!moment) {
        const { line, hadNewline, ownSpace, looseSpace, isMuted } = arrived;
        moment = { line, hadNewline, ownSpace, looseSpace, isMuted, step, next: [], previous: [] };
        this.#moments.set(step, known.concat(moment));
      }
      return moment;
    });
  }

  #follow(moment: Moment): Moment[] {
    const { step } = moment;
    const paths = this.#paths;
    if (step.kind === 'text') {
      const blanks = shapesOf(step.prose).filter((shape) => !shape.includes('x'));
      return blanks.flatMap((shape) => this.#arrive(paths.below(step), shape ? changed(moment, 'space') : moment));
    }
    if (step.kind === 'call') {
      if (!step.to.scene.isFunction) return this.#arrive([step.to], moment);
      const past = this.#silencesOf(step.to.scene).map((glues) => (glues ? changed(moment, 'glue') : moment));
      return [
        ...this.#arrive([step.to], { ...moment, isMuted: true }),
        ...past.flatMap((gap) => this.#arrive(paths.below(step), gap)),
      ];
    }
    if (step.kind !== 'return') return this.#arrive(paths.next(step), moment);
    if (!this.#functionSteps.has(step)) return this.#arrive(paths.afterReturn(step), moment);
    if (moment.isMuted) return [];
    // ink trims the end of what a function shows.
    const line = moment.line === 'ended' ? 'open' : moment.line;
    return this.#arrive(paths.afterReturn(step), { ...moment, line, hadNewline: false, looseSpace: false });
  }

  /** For each way in which a function can return without words, whether it leaves glue. */
  #silencesOf(scene: Scene): boolean[] {
    if (!this.#silences.has(scene)) {
      this.#silences.set(scene, [false]);
      const silent = (passesGlue: boolean): Step[] => [
        ...reach<Step>([scene.top], (step) => {
          if (step.kind === 'text' && shapesOf(step.prose).every((shape) => shape.includes('x'))) return [];
          if (step.kind === 'glue' && !passesGlue) return [];
          return step.kind === 'call' && this.#silencesOf(step.to.scene).length === 0 ? [] : this.#paths.next(step);
        }),
      ];
      const returns = (steps: Step[]): boolean => steps.some(({ kind }) => kind === 'return');
      const steps = silent(true);
      const glues = steps.some(
        (step) => step.kind === 'glue' || (step.kind === 'call' && this.#silencesOf(step.to.scene).includes(true)),
      );
      this.#silences.set(scene, [
        ...(returns(silent(false)) ? [false] : []),
        ...(glues && returns(steps) ? [true] : []),
      ]);
    }
    return this.#silences.get(scene)!;
  }
}

function isSame(one: Gap, other: Gap): boolean {
  return (['line', 'hadNewline', 'ownSpace', 'looseSpace', 'isMuted'] as const).every((key) => one[key] === other[key]);
}

function changed(gap: Gap, by: Step['kind']): Gap {
  if (by === 'glue') return { ...gap, line: 'glued' };
  if (by === 'space' && gap.line !== 'ended') return { ...gap, looseSpace: true };
  return by === 'newline' && gap.line === 'open' && !gap.isMuted ? { ...gap, line: 'ended', hadNewline: true } : gap;
}
