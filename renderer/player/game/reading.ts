import type { Game, LoadPart } from '../../../shared/runtime/game.ts';
import { emptyStage, type Stage } from '../../../shared/runtime/stage.ts';
import { Player } from '../player.ts';
import type { Shown } from '../source.ts';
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
    const { game, load, progress, assets, notices } = this.#around;
    const setup = { game, load, language, memory: progress.memory };
    const seed = Math.floor(Math.random() * 2 ** 32);
    const session = await (slot ? Session.resume(setup, slot.save) : Session.start(setup, seed));
    this.stop();
    this.session = session;
    session.voiceOf = (id) => session.wording.voices[id] && assets.copyOf(session.wording.voices[id]);
    if (session.movedBack) notices.tell('The story has changed since this save, so it resumes a little earlier.');
    void this.player.play(session);
  }

  stop(): void {
    this.keep();
    this.session = undefined;
    this.player.still(emptyStage());
  }

  async rollBack(): Promise<void> {
    const { session, player } = this;
    if (!session?.canRollBack) return;
    const stillWanted = player.halt();
    player.pacer.pace = 'manual';
    session.rollBack();
    const beat = await session.next();
    if (stillWanted()) void player.resume(session, beat);
  }

  async setLanguage(language: string): Promise<void> {
    const { session, player } = this;
    if (!session) return;
    const stillWanted = player.halt();
    const beat = await session.setLanguage(language);
    if (stillWanted()) void player.resume(session, beat);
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
