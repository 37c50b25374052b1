import type { Ask, Ending, Fault, Offer, Said, SceneRequest, Speaker, StoryEvent } from './events.ts';
import { Interpreter, type Scenes } from './interpreter.ts';
import { GOES_ROUND, MAX_SILENT_BEATS, MAX_TEXT_LENGTH, TEXT_TOO_LONG } from './limits.ts';
import type { Cue, Header, Transition } from './program.ts';
import { append, continuing, plainText, trimSpans, type Span } from './spans.ts';
import { applyCue, emptyStage, placeSprite, type Stage } from './stage.ts';
import { roll, startState, type State } from './state.ts';

export interface Line {
  type: 'line';
  id: string;
  /** A continuation holds only what it adds to the line before. */
  form: 'line' | 'title' | 'continuation';
  speaker?: Speaker;
  spans: Span[];
}

/** One thing for a reader to see, hear or answer. Changes to the picture gather in `stage` until a beat shows them. */
export type Beat =
  | Line
  | { type: 'choice'; prompt?: Line; options: Offer[] }
  | { type: 'transition'; transition: Transition }
  | { type: 'cue'; cue: Cue & { op: 'track' | 'sound' | 'effect' | 'wait' } }
  | Ask
  | SceneRequest
  | Ending
  | Fault;

export interface Snapshot {
  state: State;
  stage: Stage;
}

/** The line that is being put together, which a copy of play from between two beats needs too. */
export interface Telling {
  held?: { line: Line; join: boolean };
  speaker?: Speaker;
  length: number;
}

export function startingSnapshot({ start }: Header, seed: number): Snapshot {
  return { state: startState(start, seed), stage: emptyStage() };
}

/** One reader's way through a story: it rolls the dice, keeps the stage and puts joined lines together. */
export class Playthrough {
  readonly interpreter: Interpreter;
  readonly stage: Stage;
  /** A line that waits for the next one to be joined to it, or for its choice. */
  #held: Telling['held'];
  /** The event that let the held line go. */
  #postponed: StoryEvent | undefined;
  #speaker: Speaker | undefined;
  #length = 0;
  #silentBeats = 0;

  constructor(header: Header, scenes: Scenes, { state, stage }: Snapshot) {
    this.interpreter = new Interpreter(header, scenes, state);
    this.stage = stage;
  }

  /** After `choice` or `ask`, answer through the interpreter before calling this again. `step` may watch each step. */
  next(step?: () => StoryEvent | undefined): Beat {
    for (;;) {
      const event = this.#postponed ?? (step ? step() : this.interpreter.step());
      this.#postponed = undefined;
      const beat = event && this.#hear(event);
      if (!beat) continue;
      if (beat.type !== 'cue' && beat.type !== 'transition') this.#silentBeats = 0;
      return this.#silentBeats++ > MAX_SILENT_BEATS ? this.interpreter.fault(GOES_ROUND, 'endless-loop') : beat;
    }
  }

  /** The beats that one event makes, for a caller that steps the interpreter itself. */
  beatsOf(event: StoryEvent): Beat[] {
    const beat = this.#hear(event);
    const postponed = this.#postponed;
    this.#postponed = undefined;
    return [...(beat ? [beat] : []), ...(postponed ? this.beatsOf(postponed) : [])];
  }

  get telling(): Telling {
    return { held: this.#held, speaker: this.#speaker, length: this.#length };
  }

  set telling({ held, speaker, length }: Telling) {
    [this.#held, this.#speaker, this.#length] = [held, speaker, length];
  }

  #hear(event: StoryEvent): Beat | undefined {
    if (event.type === 'scene') return event;
    if (event.type === 'random') {
      this.interpreter.draw(roll(this.interpreter.state, event.low, event.high));
      return;
    }
    if (event.type === 'choice') return { ...event, prompt: this.#release() };
    if (this.#held && !(this.#held.join && (event.type === 'say' || event.type === 'cue'))) {
      this.#postponed = event;
      return this.#release();
    }
    return event.type === 'say' ? this.#say(event) : event.type === 'cue' ? this.#cue(event.cue) : event;
  }

  #say({ say, spans, speaker, sprites }: Said): Beat | undefined {
    if (say.pose !== undefined) placeSprite(this.stage, sprites!, say.pose);
    const text = plainText(spans);
    // A line whose conditions leave nothing of it is not worth a click.
    if (!text.trim()) return this.#held && !say.join && !say.prompt ? this.#release() : undefined;

    const continues = say.form === 'continuation' && this.#length > 0;
    let line = this.#held?.line;
    if (!line && !continues) [this.#speaker, this.#length] = [speaker, 0];
    if ((this.#length += text.length) > MAX_TEXT_LENGTH) return this.interpreter.fault(TEXT_TOO_LONG);

    if (continues || !line) trimSpans(spans, 'start');
    if (continues && line) trimSpans(line.spans, 'end');
    const added = continues ? continuing(spans) : spans;
    const form = say.form === 'continuation' && !continues ? 'line' : say.form;
    if (line) for (const span of added) append(line.spans, span);
    else line = { type: 'line', id: say.id, form, speaker: this.#speaker, spans: added };

    this.#held = { line, join: say.join === true };
    return say.join || say.prompt ? undefined : this.#release();
  }

  #release(): Line | undefined {
    const line = this.#held?.line;
    this.#held = undefined;
    if (line) trimSpans(line.spans, 'end');
    return line;
  }

  #cue(cue: Cue): Beat | undefined {
    if (cue.op === 'track' && this.stage[cue.track] === cue.name) return;
    applyCue(this.stage, cue);
    if (cue.op !== 'background' && cue.op !== 'show' && cue.op !== 'hide') return { type: 'cue', cue };
    return cue.transition && { type: 'transition', transition: cue.transition };
  }
}
