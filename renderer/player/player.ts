import type { Value } from '../../shared/runtime/program.ts';
import { emptyStage, type Stage } from '../../shared/runtime/stage.ts';
import { variableValues } from '../../shared/runtime/variable-values.ts';
import { element } from './element.ts';
import type { Addresses, Opening } from './messages.ts';
import { Reader, type LoadScene, type Shown } from './reader.ts';
import { Scenery } from './scenery.ts';
import { Soundtrack } from './soundtrack.ts';
import { type Answer, Words } from './words.ts';

export interface Host {
  load: LoadScene;
  /** Called with each beat that is shown. */
  shown(stage: Stage, beat?: Shown): void;
}

/** The stage: it shows a still, or plays a story to a reader. */
export class Player {
  readonly root = element('main', 'stage');
  readonly #addresses: Addresses = new Map();
  readonly #scenery = new Scenery(this.#addresses);
  readonly soundtrack = new Soundtrack(this.#addresses);
  readonly #words = new Words();
  readonly #host: Host;
  #reader: Reader | undefined;
  #stage = emptyStage();
  /** Counts what took over the stage, so that whatever was under way knows to stop. */
  #turn = 0;
  #proceed: (() => void) | undefined;

  constructor(host: Host) {
    this.#host = host;
    this.root.tabIndex = -1;
    this.root.append(this.#scenery.root, this.#words.root, this.soundtrack.root);
  }

  setAddresses(addresses: Addresses): void {
    this.#addresses.clear();
    for (const [key, address] of addresses) this.#addresses.set(key, address);
    void this.#scenery.draw(this.#stage);
  }

  /** Ends play, and forgets its persistent variables. Without `answer`, its options and question are only for show. */
  still(stage: Stage, beat?: Shown, answer?: Answer): void {
    this.#takeOver(undefined);
    this.soundtrack.silence();
    void this.#scenery.draw((this.#stage = stage));
    this.#words.clear();
    if (beat)
      this.#words.show(beat, beat.type === 'line' ? beat : beat.type === 'choice' ? beat.prompt : undefined, (given) =>
        answer?.(given),
      );
    if (!answer)
      for (const control of this.root.querySelectorAll('button, input')) control.setAttribute('disabled', '');
    this.#host.shown(stage, beat);
  }

  /** Resolves once the pictures of the present stage are up. */
  drawn(): Promise<void> {
    return this.#scenery.draw(this.#stage);
  }

  async play(opening: Opening): Promise<void> {
    const persistent = this.#reader?.playthrough.interpreter.persistent() ?? new Map<string, Value>();
    const reader = new Reader(opening, this.#host.load, { seed: Math.floor(Math.random() * 2 ** 32), persistent });
    const turn = this.#takeOver(reader);
    this.soundtrack.silence();
    this.#words.clear();
    this.root.focus();
    await this.#scenery.draw(reader.playthrough.stage);
    await this.#read(reader, turn);
  }

  /** Goes on from the same place in an edited story. */
  async revise(opening: Opening): Promise<void> {
    const old = this.#reader;
    if (!old) return;
    const turn = this.#takeOver(old);
    const [reader, beat] = await Reader.retrace(opening, this.#host.load, old.trail);
    if (turn === this.#turn) await this.#read((this.#reader = reader), turn, beat);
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
    return this.#reader && variableValues(this.#reader.opening.header, this.#reader.playthrough.interpreter.state);
  }

  /** A click or a key: finishes what is under way, or else moves on. */
  advance(): void {
    if (this.#words.typewriter.typing) return this.#words.typewriter.finish();
    this.#scenery.skip();
    this.#proceed?.();
  }

  #takeOver(reader: Reader | undefined): number {
    this.#reader = reader;
    this.#proceed = undefined;
    this.#scenery.skip();
    this.root.classList.toggle('playing', reader !== undefined);
    // A still changes with every keystroke, which a screen reader should not repeat.
    this.#words.root.ariaLive = reader ? 'polite' : 'off';
    return ++this.#turn;
  }

  async #read(reader: Reader, turn: number, resumed?: Shown): Promise<void> {
    const { stage } = reader.playthrough;
    for (; turn === this.#turn; resumed = undefined) {
      const beat = resumed ?? (await reader.next());
      if (turn !== this.#turn) return;
      this.#stage = stage;
      this.#host.shown(stage, beat);
      this.#sound(stage, beat);
      if (beat.type === 'transition') {
        if (beat.transition.name === 'fade') this.#words.clear();
        await this.#scenery.draw(stage, beat.transition);
      } else if (beat.type === 'cue') {
        const { cue } = beat;
        if (cue.op === 'effect' || cue.op === 'wait') await this.#scenery.draw(stage);
        if (turn !== this.#turn) return;
        if (cue.op === 'effect') this.#scenery.effect(cue.name);
        if (cue.op === 'wait') await this.#pause(cue.seconds);
      } else {
        await this.#scenery.draw(stage);
        if (turn !== this.#turn) return;
        const answer = await this.#tell(reader, beat, !resumed);
        if (answer !== undefined && turn === this.#turn) reader.answer(beat, answer);
      }
    }
  }

  #sound(stage: Stage, beat: Shown): void {
    const cue = beat.type === 'cue' ? beat.cue : undefined;
    if (cue?.op === 'sound') this.soundtrack.once(cue.name);
    for (const track of ['music', 'ambience'] as const) {
      this.soundtrack.loop(track, stage[track], cue?.op === 'track' && cue.track === track ? cue.fade : 0);
    }
  }

  #pause(seconds: number): Promise<void> {
    return new Promise((resolve) => {
      this.#proceed = resolve;
      setTimeout(resolve, seconds * 1000);
    });
  }

  /** Resolves when the reader moves on, which after an ending or a fault is never. */
  #tell(reader: Reader, beat: Shown, fresh: boolean): Promise<number | string | void> {
    return new Promise((resolve) => {
      this.#proceed = beat.type === 'line' ? resolve : undefined;
      const answer = (given: number | string) => {
        this.#words.clear();
        this.root.focus();
        resolve(given);
      };
      this.#words.show(beat, reader.page, answer, fresh ? reader.earlier.length : undefined);
      // Never take the keyboard from a writer who is typing beside the stage.
      if (document.hasFocus()) this.root.querySelector('input')?.select();
    });
  }
}
