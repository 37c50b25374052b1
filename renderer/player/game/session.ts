import { Edition } from '../../../shared/runtime/edition.ts';
import type { StoryEvent } from '../../../shared/runtime/events.ts';
import type { Game, LoadPart, Wording } from '../../../shared/runtime/game.ts';
import { instructionAt, repeated, type Moment } from '../../../shared/runtime/moment.ts';
import { Playthrough, startingSnapshot, type Line, type Snapshot } from '../../../shared/runtime/playthrough.ts';
import type { CompiledScene, Header, Value } from '../../../shared/runtime/program.ts';
import { readSave, type Save } from '../../../shared/runtime/saves/format.ts';
import { restore } from '../../../shared/runtime/saves/restore.ts';
import { writeSave } from '../../../shared/runtime/saves/write.ts';
import { hasText, type Span } from '../../../shared/runtime/spans.ts';
import type { Stage } from '../../../shared/runtime/stage.ts';
import { copyOfState } from '../../../shared/runtime/state.ts';
import { Trail, type BacklogEntry } from '../../../shared/runtime/trail.ts';
import { giveVariable } from '../../../shared/runtime/variable-values.ts';
import { worded } from '../../../shared/runtime/wording.ts';
import type { Shown, Source } from '../source.ts';

export type { BacklogEntry, Save };

/** What outlives a playthrough. A session adds to it as the reader goes; its owner stores it. */
export interface Memory {
  /** The ids of the lines that were read. */
  read: Set<string>;
  /** Persistent variables, by their id. Neither a save nor rolling back takes them back. */
  persistent: Map<string, Value>;
}

export interface Setup {
  game: Game;
  load: LoadPart;
  language: string;
  memory: Memory;
}

/** One reader's game. Play always runs in the story's own language; the words are told again in the reader's. */
export class Session implements Source {
  page: Line | undefined;
  earlier: Span[] = [];
  seen = false;
  /** Whether the save's own line is gone, so that play resumed at an earlier one. */
  movedBack = false;
  /** The scene that play was last in, by which an ending without a name goes. */
  lastScene = '';
  readonly edition: Edition;
  readonly #memory: Memory;
  #playthrough!: Playthrough;
  #trail!: Trail;
  /** The moment that a save or a rollback has gone back to, until play has met it again. */
  #returningTo: Moment | undefined;
  #before: Snapshot | undefined;
  #beat: Shown | undefined;

  private constructor({ game, load, memory }: Setup) {
    this.edition = new Edition(game, load);
    this.#memory = memory;
  }

  static async start(setup: Setup, seed: number): Promise<Session> {
    const session = new Session(setup);
    const { header } = setup.game;
    await Promise.all([session.edition.speak(setup.language), session.edition.open(header.start)]);
    session.#playFrom(startingSnapshot(header, seed), []);
    return session;
  }

  /** Takes a save or its JSON text, and throws a `Refusal` if it is unfit. `next` then gives the saved beat. */
  static async resume(setup: Setup, save: unknown): Promise<Session> {
    const session = new Session(setup);
    const { edition } = session;
    const saved = readSave(save, setup.game.id);
    await edition.speak(setup.language);
    const { from, moments, movedBack } = await restore(edition, saved);
    session.movedBack = movedBack;
    session.#playFrom(from, moments);
    return session;
  }

  get header(): Header {
    return this.edition.game.header;
  }

  get stage(): Stage {
    return this.#playthrough.stage;
  }

  get playthrough(): Playthrough {
    return this.#playthrough;
  }

  get language(): string {
    return this.edition.language;
  }

  /** The player's own words, and the voices of the chapters that are loaded. */
  get wording(): Wording {
    return this.edition.wording;
  }

  async scene(name: string): Promise<CompiledScene | null | undefined> {
    await this.edition.open(name);
    return this.edition.scenes(name);
  }

  voiceOf(id: string): string | undefined {
    return this.wording.voices[id];
  }

  /** If a chapter fails to load this rejects, and can be tried again. */
  async next(): Promise<Shown> {
    const playthrough = this.#playthrough;
    const beat = playthrough.next(() => this.#step());
    if (beat.type === 'scene') {
      await this.edition.open(beat.name);
      // The reader rolled back meanwhile, so this call must not move them on.
      return playthrough === this.#playthrough ? this.next() : { type: 'cue', cue: { op: 'wait', seconds: 0 } };
    }
    this.#rememberVariables();
    if (beat.type === 'line' || beat.type === 'choice' || beat.type === 'ask') this.#meet();
    return this.#worded((this.#beat = beat));
  }

  answer(beat: Shown, answer: number | string): void {
    const { interpreter } = this.#playthrough;
    if (typeof answer === 'string') interpreter.reply(answer);
    else if (beat.type === 'choice') {
      const { id } = beat.options[answer]!;
      interpreter.pick(id);
      this.#trail.moments.at(-1)!.picked = id;
    }
    this.#beat = undefined;
  }

  /** Gives the current beat again in that language, unless it was answered. `page` and `earlier` follow. */
  async setLanguage(language: string): Promise<Shown | undefined> {
    await this.edition.speak(language);
    return this.#beat && this.#worded(this.#beat);
  }

  get canRollBack(): boolean {
    return this.#previousStop() >= 0;
  }

  /** Goes back one line, choice or question, if there is one. `next` then gives it. */
  rollBack(): boolean {
    const [at, { moments }] = [this.#previousStop(), this.#trail];
    if (at >= 0) this.#playFrom(moments[at]!, moments.slice(0, at));
    return at >= 0;
  }

  /** Oldest first, up to and with the page on screen. */
  backlog(): BacklogEntry[] {
    return this.#trail.backlog();
  }

  /** Plain JSON for the last line, choice or question. There is none before the first. */
  save(): Save | undefined {
    const { moments, met } = this.#trail;
    const saved = this.#returningTo ? [...moments, this.#returningTo] : moments.slice(0, met);
    return saved.length > 0 ? writeSave(this.edition, saved) : undefined;
  }

  #playFrom(from: Snapshot | Moment, moments: Moment[]): void {
    const { header } = this;
    const snapshot = structuredClone({ state: from.state, stage: from.stage });
    for (const { id, name, persistent } of header.variables) {
      if (persistent) giveVariable(header, snapshot.state, name, this.#memory.persistent.get(id));
    }
    this.#playthrough = new Playthrough(header, this.edition.scenes, snapshot);
    this.#beat = undefined;
    this.#returningTo = 'joined' in from ? from : undefined;
    const trail = (this.#trail = new Trail(this.edition, moments));
    if (this.#returningTo?.joined) trail.met = trail.beatStart();
    // The page so far is heard again, so that `+`, `[join]` and a prompt go on as they did.
    for (const said of trail.lines(trail.pageStart())) this.#playthrough.beatsOf(repeated(said, false));
    for (const said of trail.lines(trail.met, Infinity)) this.#playthrough.beatsOf(repeated(said, true));
  }

  #step(): StoryEvent | undefined {
    const { interpreter, stage, telling } = this.#playthrough;
    const { state } = interpreter;
    const op = instructionAt(this.edition, { state, stage })?.op;
    if ((op === 'say' || op === 'choice' || op === 'ask') && state.draws.length === 0) {
      this.#before = { state: copyOfState(state), stage: structuredClone(stage) };
    }
    this.lastScene = state.frames.at(-1)?.scene ?? this.lastScene;
    const event = interpreter.step();
    if (event?.type === 'choice' || event?.type === 'ask' || (event?.type === 'say' && hasText(event.spans))) {
      const joined = event.type === 'choice' ? telling.held : event.type === 'say' && telling.held?.join;
      this.#trail.add({ ...this.#before!, joined: Boolean(joined) });
      this.#returningTo = undefined;
    }
    return event;
  }

  #meet(): void {
    const trail = this.#trail;
    trail.meet();
    const ids = trail.lines(trail.beatStart()).map(({ say }) => say.id);
    this.seen = ids.every((id) => this.#memory.read.has(id));
    for (const id of ids) this.#memory.read.add(id);
  }

  #rememberVariables(): void {
    for (const { id, name, persistent } of this.header.variables) {
      const value = persistent && this.#playthrough.interpreter.state.variables.get(name);
      if (value !== undefined) this.#memory.persistent.set(id, value);
    }
  }

  #worded(beat: Shown): Shown {
    if (beat.type === 'end') return { ...beat, title: beat.title && worded(beat.title, this.wording) };
    const trail = this.#trail;
    const page = (this.page = trail.page(trail.pageStart()));
    this.earlier = trail.page(trail.pageStart(), trail.beatStart())?.spans ?? [];
    const words = page && { speaker: page.speaker, spans: page.spans.slice(this.earlier.length) };
    if (beat.type === 'line') return { ...beat, ...words };
    if (beat.type !== 'choice' && beat.type !== 'ask') return beat;
    const told = trail.told(trail.moments[trail.met - 1]!);
    if (told?.type === 'choice' && beat.type === 'choice')
      return { ...told, prompt: beat.prompt && { ...beat.prompt, ...words } };
    return told?.type === 'ask' ? told : beat;
  }

  /** Once the last line has left the screen, it is the first to go back to. */
  #previousStop(): number {
    const type = this.#beat?.type;
    const isUp = type === 'line' || type === 'choice' || type === 'ask';
    return (isUp ? this.#trail.beatStart() : this.#trail.met) - 1;
  }
}
