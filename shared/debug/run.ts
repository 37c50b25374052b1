import { Evaluation } from '../runtime/evaluation.ts';
import type { Ask, Ending, Fault, StoryEvent } from '../runtime/events.ts';
import type { Scenes } from '../runtime/interpreter.ts';
import { Playthrough, type Beat, type Line, type Snapshot, type Telling } from '../runtime/playthrough.ts';
import type { Expression, Header, Instruction, Value } from '../runtime/program.ts';
import type { Frame, State } from '../runtime/state.ts';

/** What is settled before play begins. Choices count from 1. */
export interface Route {
  choices: number[];
  answers: string[];
  draws: number[];
}

export type Halt = Extract<Beat, { type: 'choice' }> | Ask | Ending | Fault;

interface Progress {
  /** How many statements have played and answers have been given. */
  tick: number;
  /** How many of the route's draws are spent. */
  drawn: number;
  taken: Pick<Route, 'choices' | 'answers'>;
  line?: Line;
  halt?: Halt;
}

export interface Checkpoint extends Snapshot {
  telling: Telling;
  progress: Progress;
}

export function firstCheckpoint(snapshot: Snapshot): Checkpoint {
  return { ...snapshot, telling: { length: 0 }, progress: { tick: 0, drawn: 0, taken: { choices: [], answers: [] } } };
}

/** A playthrough that moves one statement at a time, and can be copied between any two. */
export class Run {
  readonly progress: Progress;
  readonly #header: Header;
  readonly #scenes: Scenes;
  readonly #playthrough: Playthrough;
  readonly #evaluation: Evaluation;

  constructor(header: Header, scenes: Scenes, checkpoint: Checkpoint) {
    const { progress, telling, ...snapshot } = structuredClone(checkpoint);
    this.progress = progress;
    this.#header = header;
    this.#scenes = scenes;
    this.#playthrough = new Playthrough(header, scenes, snapshot);
    this.#playthrough.telling = telling;
    // A loop is what the writer may have come to look at, and they can pause it.
    this.#playthrough.interpreter.patience = Infinity;
    this.#evaluation = new Evaluation(snapshot.state, header.variables);
  }

  get state(): State {
    return this.#playthrough.interpreter.state;
  }

  get stage(): Snapshot['stage'] {
    return this.#playthrough.stage;
  }

  checkpoint(): Checkpoint {
    const { state, stage, progress } = this;
    return structuredClone({ state, stage, progress, telling: this.#playthrough.telling });
  }

  instructionOf({ scene, at }: Frame = this.state.frames.at(-1)!): Instruction {
    return this.#scenes(scene)!.code[at]!;
  }

  /** In the frame that lies `depth` calls out from the innermost. */
  value(expression: Expression, depth = 0): Value {
    if (depth === 0) return this.#evaluation.value(expression);
    const state = { ...this.state, frames: this.state.frames.slice(0, -depth) };
    return new Evaluation(state, this.#header.variables).value(expression);
  }

  /** Plays a statement. The scene that it leads to must be at hand. */
  play(draws: readonly number[]): Beat[] {
    const { frames } = this.state;
    const { op } = this.instructionOf();
    const before = op === 'end' || (op === 'return' && frames.length === 1) ? [...frames] : [];
    const event = this.#step(draws);
    const beats = event ? this.#playthrough.beatsOf(event) : [];
    // An ending clears the frames, which are still worth a look.
    frames.push(...before);
    for (const beat of beats) {
      if (beat.type === 'line') this.#show(beat);
      else if (beat.type !== 'cue' && beat.type !== 'transition' && beat.type !== 'scene') this.progress.halt = beat;
    }
    this.#settle();
    return beats;
  }

  /** Takes the number of an option that is on offer, or the reply to a question. */
  answer(answer: number | string): void {
    const { halt, taken } = this.progress;
    const { interpreter } = this.#playthrough;
    if (halt?.type === 'choice') interpreter.pick(halt.options[Number(answer) - 1]!.id);
    else interpreter.reply(String(answer));
    if (typeof answer === 'number') taken.choices.push(answer);
    else taken.answers.push(answer);
    this.progress.halt = undefined;
    this.#settle();
  }

  #step(draws: readonly number[]): StoryEvent | undefined {
    const { interpreter } = this.#playthrough;
    for (;;) {
      const event = interpreter.step();
      if (event?.type !== 'random') return event;
      const given = draws[this.progress.drawn];
      if (given === undefined) this.#playthrough.beatsOf(event);
      else if (given >= event.low && given <= event.high) {
        interpreter.draw(given);
        this.progress.drawn++;
      } else {
        return interpreter.fault(`The route draws ${given} here, but the story draws ${event.low} to ${event.high}.`);
      }
    }
  }

  #show(line: Line): void {
    const last = this.progress.line;
    const adds = last && line.form === 'continuation';
    this.progress.line = adds ? { ...last, spans: [...last.spans, ...line.spans] } : line;
  }

  /** A `goto` is no line of the story, so play never rests on one. */
  #settle(): void {
    this.progress.tick++;
    while (!this.progress.halt && this.instructionOf().op === 'goto') this.#playthrough.interpreter.step();
  }
}
