import type { Soundtrack } from './soundtrack.ts';
import type { Typewriter } from './prose.ts';

export type Pace = 'manual' | 'auto' | 'skip';

const SKIP_MS = 50;
const LINGER_MS = 900;
const LINGER_MS_A_LETTER = 35;

/** A line that waits for the reader. */
interface Waiting {
  proceed(): void;
  letters: number;
  seen: boolean;
}

/** Moves on for a reader who has turned on auto or skip. */
export class Pacer {
  onchange: ((pace: Pace) => void) | undefined;
  readonly #typewriter: Typewriter;
  readonly #soundtrack: Soundtrack;
  #pace: Pace = 'manual';
  #held = false;
  #waiting: Waiting | undefined;
  #timer: number | undefined;

  constructor(typewriter: Typewriter, soundtrack: Soundtrack) {
    [this.#typewriter, this.#soundtrack] = [typewriter, soundtrack];
    typewriter.onfinish = soundtrack.onvoice = () => this.#review();
  }

  get pace(): Pace {
    return this.#pace;
  }

  set pace(pace: Pace) {
    if (pace === this.#pace) return;
    this.#pace = pace;
    this.onchange?.(pace);
    this.#review();
  }

  /** Nothing moves on by itself while a menu covers the stage. */
  hold(held: boolean): void {
    this.#held = held;
    this.#review();
  }

  wait(line: Waiting | undefined): void {
    this.#waiting = line;
    this.#review();
  }

  #review(): void {
    clearTimeout(this.#timer);
    const line = this.#waiting;
    if (!line || this.#held || this.#pace === 'manual') return;
    const proceedIn = (ms: number) => (this.#timer = window.setTimeout(() => line.proceed(), ms));
    if (this.#pace === 'skip') {
      if (line.seen) proceedIn(SKIP_MS);
      else this.pace = 'manual';
    } else if (!this.#typewriter.typing && !this.#soundtrack.speaking) {
      proceedIn(LINGER_MS + (this.#soundtrack.hasSpoken ? 0 : line.letters * LINGER_MS_A_LETTER));
    }
  }
}
