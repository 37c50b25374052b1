import { Refusal } from '../refusal.ts';
import type { Scenes } from '../runtime/interpreter.ts';
import type { Beat } from '../runtime/playthrough.ts';
import type { Header, Value } from '../runtime/program.ts';
import { emptyStage } from '../runtime/stage.ts';
import { startState } from '../runtime/state.ts';
import { firstCheckpoint, Run, type Checkpoint, type Route } from './run.ts';

const TICKS_PER_CHECKPOINT = 1000;
const MAX_CHECKPOINTS = 100;

/** A variable set by hand. `frame` is the index of the frame that holds a local. */
export interface Edit {
  name: string;
  value: Value;
  frame?: number;
}

/** A run and its past. Play is determined by what it is given, so the past is a few copies and what was given since. */
export class Timeline {
  run: Run;
  readonly #restore: (checkpoint: Checkpoint) => Run;
  #route: Route;
  #checkpoints: Checkpoint[];
  /** By tick. */
  readonly #answers = new Map<number, number | string>();
  readonly #edits = new Map<number, Edit[]>();

  constructor(header: Header, scenes: Scenes, route: Route, seed: number, persistent: Record<string, Value> = {}) {
    this.#restore = (checkpoint) => new Run(header, scenes, checkpoint);
    this.#route = route;
    this.#checkpoints = [
      firstCheckpoint({
        state: startState(header.start, seed, new Map(Object.entries(persistent))),
        stage: emptyStage(),
      }),
    ];
    this.run = this.#restore(this.#checkpoints[0]!);
  }

  get tick(): number {
    return this.run.progress.tick;
  }

  get earliest(): number {
    return this.#checkpoints[0]!.progress.tick;
  }

  /** What was answered here before, or else what the route says, even if that is not on offer. */
  get plannedAnswer(): number | string | undefined {
    const { halt, taken, tick } = this.run.progress;
    if (halt?.type !== 'choice' && halt?.type !== 'ask') return undefined;
    const list = halt.type === 'choice' ? 'choices' : 'answers';
    return this.#answers.get(tick) ?? this.#route[list][taken[list].length];
  }

  get canAdvance(): boolean {
    const { halt } = this.run.progress;
    if (!halt) return true;
    const answer = this.plannedAnswer;
    return answer !== undefined && (halt.type !== 'choice' || Number(answer) <= halt.options.length);
  }

  advance(): Beat[] {
    let beats: Beat[] = [];
    if (this.run.progress.halt) this.run.answer(this.plannedAnswer!);
    else beats = this.run.play(this.#route.draws);
    this.#applyEdits();
    if (this.tick >= this.#checkpoints.at(-1)!.progress.tick + TICKS_PER_CHECKPOINT) this.#remember();
    return beats;
  }

  /** Goes to the last copy that is no later than a tick. */
  rewind(tick: number): void {
    this.run = this.#restore(this.#checkpoints.findLast(({ progress }) => progress.tick <= tick)!);
    this.#applyEdits();
  }

  seek(tick: number): void {
    this.rewind(tick);
    while (this.tick < tick) this.advance();
  }

  /** Settles the answer to what play waits for. A new answer makes a new future, and a new pick leaves the route. */
  plan(answer: number | string): void {
    const planned = this.plannedAnswer;
    if (answer === planned) return;
    if (typeof planned === 'number') {
      const { taken, drawn } = this.run.progress;
      this.#route = { ...structuredClone(taken), draws: this.#route.draws.slice(0, drawn) };
    }
    this.#forgetFuture();
    this.#answers.set(this.tick, answer);
  }

  /** What play has halted at is worked out afresh, since its options or its fault may hang on the variable. */
  edit(edit: Edit): void {
    const { halt } = this.run.progress;
    if (halt && this.tick === this.earliest) throw new Refusal('This is too far back to change. Step forward first.');
    if (halt) this.seek(this.tick - 1);
    this.#forgetFuture();
    this.#edits.set(this.tick, [...(this.#edits.get(this.tick) ?? []), edit]);
    this.#applyEdits();
    if (halt && halt.type !== 'fault') this.advance();
  }

  #applyEdits(): void {
    const { frames, variables } = this.run.state;
    for (const { name, value, frame } of this.#edits.get(this.tick) ?? []) {
      (frame === undefined ? variables : frames[frame]!.locals).set(name, value);
    }
  }

  #remember(): void {
    if (this.#checkpoints.push(this.run.checkpoint()) <= MAX_CHECKPOINTS) return;
    this.#checkpoints.shift();
    this.#forget((tick) => tick < this.earliest);
  }

  #forgetFuture(): void {
    this.#checkpoints = this.#checkpoints.filter(({ progress }) => progress.tick <= this.tick);
    this.#forget((tick) => tick > this.tick);
  }

  #forget(isGone: (tick: number) => boolean): void {
    for (const given of [this.#answers, this.#edits]) {
      for (const tick of given.keys()) if (isGone(tick)) given.delete(tick);
    }
  }
}
