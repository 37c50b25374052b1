import type { Game, LoadPart } from '../../../shared/runtime/game.ts';
import { emptyStage, type Stage } from '../../../shared/runtime/stage.ts';
import { Player } from '../player.ts';
import type { Shown, Source } from '../source.ts';
import type { Assets } from './assets.ts';
import { sayText } from './language.ts';
import { AUTOSAVE, type Progress, type Slot } from './progress.ts';
import { slotOf } from './saves-page.ts';
import { Session } from './session.ts';
import type { Notices } from './widgets.ts';

/** Skipping shows twenty lines a second, which is too often to write them all down. */
const AUTOSAVE_MS = 700;

interface Surroundings {
  game: Game;
  load: LoadPart;
  progress: Progress;
  assets: Assets;
  notices: Notices;
  shown(beat: Shown): void;
}

/** Joins a session to the stage, and keeps the reader's progress as they go. */
export class Reading {
  readonly player: Player;
  /** None on the title screen. */
  session: Session | undefined;
  readonly #around: Surroundings;
  #autosave: number | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(around: Surroundings) {
    this.#around = around;
    this.player = new Player({
      say: sayText,
      shown: (stage, beat) => this.#shown(stage, beat),
      failed: (error) => around.notices.fail(error),
    });
    this.player.setAddresses(around.assets.addresses);
    // A phone may close a hidden page without a word.
    for (const leaving of ['pagehide', 'visibilitychange']) addEventListener(leaving, () => this.keep());
  }

  /** From a save, or else from the start. If the save is refused, what was being read goes on. */
  async begin(language: string, slot?: Slot): Promise<void> {
    const { game, load, progress, notices } = this.#around;
    const setup = { game, load, language, memory: progress.memory };
    const seed = Math.floor(Math.random() * 2 ** 32);
    const session = await (slot ? Session.resume(setup, slot.save) : Session.start(setup, seed));
    this.stop();
    this.session = session;
    if (session.movedBack) notices.tell('The story has changed since this save, so it resumes a little earlier.');
    void this.player.play(this.#sourceOf(session));
  }

  stop(): void {
    this.keep();
    this.session = undefined;
    this.player.still(emptyStage());
  }

  async rollBack(): Promise<void> {
    if (!this.session?.canRollBack) return;
    this.player.pacer.pace = 'manual';
    // An earlier press may have reached the first line meanwhile, which is then only told again.
    await this.#move((session) => (session.rollBack() ? session.next() : session.setLanguage(session.language)));
  }

  setLanguage(language: string): Promise<void> {
    return this.#move((session) => session.setLanguage(language));
  }

  /** Writes down at once what the autosave has yet to. */
  keep(): void {
    if (this.#autosave === undefined) return;
    clearTimeout(this.#autosave);
    this.#autosave = undefined;
    const { progress, assets } = this.#around;
    const slot = slotOf(this.session!);
    if (slot) progress.fill(AUTOSAVE, slot);
    progress.remember();
    assets.fetchRest(this.session!.language);
  }

  /** Shows the beat that `move` gives. It waits its turn, since the session may be waiting for a chapter. */
  async #move(move: (session: Session) => Promise<Shown | undefined>): Promise<void> {
    const { session, player } = this;
    if (!session) return;
    const stillWanted = player.halt();
    const beat = await this.#inTurn(() => move(session));
    if (stillWanted()) void player.resume(this.#sourceOf(session), beat);
  }

  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    return (this.#queue = this.#queue.then(task, task));
  }

  #sourceOf(session: Session): Source {
    return {
      header: session.header,
      get playthrough() {
        return session.playthrough;
      },
      get page() {
        return session.page;
      },
      get earlier() {
        return session.earlier;
      },
      get seen() {
        return session.seen;
      },
      next: () => this.#inTurn(() => session.next()),
      answer: (beat, answer) => session.answer(beat, answer),
      scene: (name) => session.scene(name),
      voiceOf: (id) => {
        const address = session.voiceOf(id);
        return address && this.#around.assets.copyOf(address);
      },
    };
  }

  #shown(stage: Stage, beat: Shown | undefined): void {
    if (!beat || !this.session) return;
    const { progress, assets } = this.#around;
    if (beat.type === 'end') progress.endings.add(beat.name ?? this.session.lastScene);
    if (beat.type === 'line' && assets.adoptCopies(stage)) this.player.setAddresses(assets.addresses);
    if (beat.type !== 'cue' && beat.type !== 'transition')
      this.#autosave ??= window.setTimeout(() => this.keep(), AUTOSAVE_MS);
    this.#around.shown(beat);
  }
}
