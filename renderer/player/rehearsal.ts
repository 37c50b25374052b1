import type { Value } from '../../shared/runtime/program.ts';
import type { Stage } from '../../shared/runtime/stage.ts';
import { variableValues } from '../../shared/runtime/variable-values.ts';
import type { Opening } from './messages.ts';
import type { Player } from './player.ts';
import { Reader, type LoadScene } from './reader.ts';
import type { Shown } from './source.ts';
import type { Answer } from './words.ts';

/** Play in the editor, where the story and its variables may change under the reader. */
export class Rehearsal {
  readonly #player: Player;
  readonly #load: LoadScene;
  #reader: Reader | undefined;

  constructor(player: Player, load: LoadScene) {
    [this.#player, this.#load] = [player, load];
  }

  /** Ends play, and forgets its persistent variables. */
  still(stage: Stage, beat?: Shown, answer?: Answer): void {
    this.#reader = undefined;
    this.#player.still(stage, beat, answer);
  }

  async play(opening: Opening): Promise<void> {
    const persistent = this.#reader?.playthrough.interpreter.persistent() ?? new Map<string, Value>();
    this.#reader = new Reader(opening, this.#load, { seed: Math.floor(Math.random() * 2 ** 32), persistent });
    await this.#player.play(this.#reader);
  }

  /** Goes on from the same place in an edited story. */
  async revise(opening: Opening): Promise<void> {
    if (!this.#reader) return;
    const isStillHalted = this.#player.halt();
    const [reader, beat] = await Reader.retrace(opening, this.#load, this.#reader.trail);
    if (isStillHalted()) await this.#player.resume((this.#reader = reader), beat);
  }

  /** Gives a variable a value from the present beat on. */
  async set(name: string, value: Value): Promise<void> {
    if (!this.#reader) return;
    const { trail, opening } = this.#reader;
    trail.settings.push({ name, value, answers: trail.answers.length, line: trail.past ? null : trail.lines.at(-1) });
    await this.revise(opening);
  }

  /** Undefined outside play. */
  variables(): Map<string, Value> | undefined {
    return this.#reader && variableValues(this.#reader.header, this.#reader.playthrough.interpreter.state);
  }
}
