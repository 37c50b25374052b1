import { plainText } from '../../shared/runtime/spans.ts';
import { emptyStage, type Stage } from '../../shared/runtime/stage.ts';
import { element } from './element.ts';
import type { Addresses } from './messages.ts';
import { Pacer } from './pacer.ts';
import type { Preferences } from './preferences.ts';
import { Preloader } from './preloader.ts';
import { Scenery } from './scenery.ts';
import { Soundtrack } from './soundtrack.ts';
import { lineOf, type Shown, type Source } from './source.ts';
import { Words, type Answer, type Say } from './words.ts';

export interface Host {
  /** Called with each beat that is shown. */
  shown?(stage: Stage, beat?: Shown): void;
  /** The source could not give the next beat. `resume` tries again. */
  failed?(error: unknown): void;
  say?: Say;
}

/** The stage: it shows a still, or plays a story to a reader. */
export class Player {
  readonly root = element('main', 'stage');
  readonly #addresses: Addresses = new Map();
  readonly #scenery = new Scenery(this.#addresses);
  readonly soundtrack = new Soundtrack(this.#addresses);
  readonly pacer: Pacer;
  readonly #preloader = new Preloader();
  readonly #words: Words;
  readonly #host: Host;
  #stage = emptyStage();
  /** Counts what took over the stage, so that whatever was under way knows to stop. */
  #turn = 0;
  #proceed: (() => void) | undefined;

  constructor(host: Host) {
    this.#host = host;
    this.#words = new Words(host.say ?? ((english) => english));
    this.pacer = new Pacer(this.#words.typewriter, this.soundtrack);
    this.root.tabIndex = -1;
    this.root.append(this.#scenery.root, this.#words.root, this.soundtrack.root);
  }

  setAddresses(addresses: Addresses): void {
    this.#addresses.clear();
    for (const [key, address] of addresses) this.#addresses.set(key, address);
    void this.#scenery.draw(this.#stage);
  }

  prefer({ speed, size, ...volumes }: Preferences): void {
    this.#words.typewriter.speed = speed;
    document.documentElement.style.setProperty('--reader-size', String(size));
    this.soundtrack.setVolumes(volumes);
  }

  /** Ends play. Without `answer`, the options and the question are only for show. */
  still(stage: Stage, beat?: Shown, answer?: Answer): void {
    this.#takeOver(false);
    this.pacer.pace = 'manual';
    this.soundtrack.silence();
    void this.#scenery.draw((this.#stage = stage));
    this.#words.clear();
    if (beat) this.#words.show(beat, lineOf(beat), (given) => answer?.(given));
    if (!answer)
      for (const control of this.#words.root.querySelectorAll('button, input')) control.setAttribute('disabled', '');
    this.#host.shown?.(stage, beat);
  }

  /** Resolves once the pictures of the present stage are up. */
  drawn(): Promise<void> {
    return this.#scenery.draw(this.#stage);
  }

  /** Begins afresh. Like `resume`, it may never resolve. */
  async play(source: Source): Promise<void> {
    const turn = this.#takeOver(true);
    this.soundtrack.silence();
    this.#words.clear();
    this.root.focus();
    await this.#scenery.draw(source.playthrough.stage);
    await this.#read(source, turn);
  }

  /** Stops reading while the source changes its place. Returns a test of whether nothing has taken over since. */
  halt(): () => boolean {
    const turn = this.#takeOver(true);
    return () => turn === this.#turn;
  }

  /** Shows at once the beat at which a source stands, and reads on. Music that already plays goes on. */
  resume(source: Source, beat?: Shown): Promise<void> {
    return this.#read(source, this.#takeOver(true), beat);
  }

  /** A click or a key: stops skipping, finishes what is under way, or else moves on. */
  advance(): void {
    if (this.#skipping) this.pacer.pace = 'manual';
    else if (this.#words.typewriter.typing) this.#words.typewriter.finish();
    else {
      this.#scenery.skip();
      this.#proceed?.();
    }
  }

  get #skipping(): boolean {
    return this.pacer.pace === 'skip';
  }

  #takeOver(playing: boolean): number {
    this.#proceed = undefined;
    this.pacer.wait(undefined);
    this.soundtrack.speak(undefined);
    this.#scenery.skip();
    this.root.classList.toggle('playing', playing);
    // A still changes with every keystroke, which a screen reader should not repeat.
    this.#words.root.ariaLive = playing ? 'polite' : 'off';
    return ++this.#turn;
  }

  async #read(source: Source, turn: number, resumed?: Shown): Promise<void> {
    for (; turn === this.#turn; resumed = undefined) {
      const beat = resumed ?? (await source.next().catch(this.#host.failed?.bind(this.#host)));
      if (!beat || turn !== this.#turn) return;
      const stage = (this.#stage = source.playthrough.stage);
      this.#host.shown?.(stage, beat);
      this.#sound(stage, beat);
      if (beat.type === 'transition') {
        if (beat.transition.name === 'fade') this.#words.clear();
        await this.#scenery.draw(stage, this.#skipping ? undefined : beat.transition);
      } else if (beat.type === 'cue') {
        const { cue } = beat;
        if (cue.op === 'effect' || cue.op === 'wait') await this.#scenery.draw(stage);
        if (turn !== this.#turn || this.#skipping) continue;
        if (cue.op === 'effect') this.#scenery.effect(cue.name);
        if (cue.op === 'wait') await this.#pause(cue.seconds);
      } else {
        await this.#scenery.draw(stage);
        if (turn !== this.#turn) return;
        const told = this.#tell(source, beat, !resumed);
        void this.#preloader.lookAhead(source, this.#addresses);
        const answer = await told;
        if (turn !== this.#turn) return;
        this.pacer.wait(undefined);
        if (answer !== undefined) source.answer(beat, answer);
      }
    }
  }

  #sound(stage: Stage, beat: Shown): void {
    const cue = beat.type === 'cue' ? beat.cue : undefined;
    if (cue?.op === 'sound' && !this.#skipping) this.soundtrack.once(cue.name);
    for (const track of ['music', 'ambience'] as const) {
      this.soundtrack.loop(track, stage[track], cue?.op === 'track' && cue.track === track ? cue.fade : 0);
    }
  }

  #pause(seconds?: number): Promise<void> {
    return new Promise((resolve) => {
      this.#proceed = resolve;
      if (seconds === undefined) this.pacer.wait({ proceed: resolve, letters: 0, seen: true });
      else setTimeout(resolve, seconds * 1000);
    });
  }

  /** Resolves when the reader moves on, which after an ending or a fault is never. */
  #tell(source: Source, beat: Shown, fresh: boolean): Promise<number | string | void> {
    const seen = beat.type === 'line' && source.seen === true;
    const line = lineOf(beat);
    if (this.#skipping && !seen) this.pacer.pace = 'manual';
    this.soundtrack.speak(line && !this.#skipping ? source.voiceOf?.(line.id) : undefined);
    return new Promise((resolve) => {
      this.#proceed = beat.type === 'line' ? resolve : undefined;
      const answer = (given: number | string) => {
        this.#words.clear();
        this.root.focus();
        resolve(given);
      };
      this.#words.show(beat, source.page, answer, fresh && !this.#skipping ? source.earlier.length : undefined);
      if (beat.type === 'line') this.pacer.wait({ proceed: resolve, letters: plainText(beat.spans).length, seen });
      // Never take the keyboard from a writer who is typing beside the stage.
      if (document.hasFocus()) this.#words.root.querySelector('input')?.select();
    });
  }
}
