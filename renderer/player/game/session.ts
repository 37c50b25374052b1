import { Edition } from '../../../shared/runtime/edition.ts';
import type { Said, SceneRequest, StoryEvent } from '../../../shared/runtime/events.ts';
import type { Game, LoadPart, Wording } from '../../../shared/runtime/game.ts';
import { instructionAt, MAX_MOMENTS, pageOf, repeated, retell, type Moment } from '../../../shared/runtime/moment.ts';
import {
  Playthrough,
  startingSnapshot,
  type Beat,
  type Line,
  type Snapshot,
} from '../../../shared/runtime/playthrough.ts';
import type { Value } from '../../../shared/runtime/program.ts';
import { readSave, type Save } from '../../../shared/runtime/saves/format.ts';
import { giveVariable, restore } from '../../../shared/runtime/saves/restore.ts';
import { writeSave } from '../../../shared/runtime/saves/write.ts';
import { hasText, type Span } from '../../../shared/runtime/spans.ts';
import type { Stage } from '../../../shared/runtime/stage.ts';

export type { Save };

type Shown = Exclude<Beat, SceneRequest>;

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

/** A page that was read, or an option that was picked. */
export type BacklogEntry = Line | { type: 'picked'; spans: Span[] };

/** One reader's game. Play always runs in the story's own language; the words are told again in the reader's. */
export class Session {
  /** The line on screen, with all that was added to it. */
  page: Line | undefined;
  /** The part of the page that was there before the last beat. */
  earlier: Span[] = [];
  /** Whether the line on screen had been read before it came up. */
  wasRead = false;
  /** Whether the save's own line is gone, so that play resumed at an earlier one. */
  movedBack = false;
  readonly edition: Edition;
  readonly #memory: Memory;
  #playthrough!: Playthrough;
  #moments: Moment[] = [];
  /** How many moments the reader has met. Play may have looked one further. */
  #met = 0;
  #before: Snapshot | undefined;
  #beat: Shown | undefined;
  #retold = new WeakMap<Moment, ReturnType<typeof retell>>();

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

  /** If a chapter fails to load this rejects, and can be tried again. */
  async next(): Promise<Shown> {
    let beat;
    while ((beat = this.#playthrough.next(() => this.#step())).type === 'scene') await this.edition.open(beat.name);
    this.#rememberVariables();
    if (beat.type === 'line' || beat.type === 'choice' || beat.type === 'ask') this.#meet();
    return this.#worded((this.#beat = beat));
  }

  /** Answers a choice with the index of an option, or a question with text. */
  answer(_beat: Shown, answer: number | string): void {
    const { interpreter } = this.#playthrough;
    if (typeof answer === 'string') interpreter.reply(answer);
    else if (this.#beat?.type === 'choice')
      interpreter.pick((this.#moments.at(-1)!.picked = this.#beat.options[answer]!.id));
    this.#beat = undefined;
  }

  /** Gives the current beat again in that language. `page` and `earlier` follow. */
  async setLanguage(language: string): Promise<Shown | undefined> {
    await this.edition.speak(language);
    this.#retold = new WeakMap();
    return this.#beat && this.#worded(this.#beat);
  }

  get canRollBack(): boolean {
    return this.#previousStop() >= 0;
  }

  /** Goes back one line, choice or question, if there is one. `next` then gives it. */
  rollBack(): boolean {
    const at = this.#previousStop();
    if (at >= 0) this.#playFrom(this.#moments[at]!, this.#moments.slice(0, at));
    return at >= 0;
  }

  /** Oldest first, up to and with the page on screen. */
  backlog(): BacklogEntry[] {
    const entries: BacklogEntry[] = [];
    for (let end = this.#met; end > 0;) {
      const start = this.#pageStart(end);
      const page = this.#page(start, end);
      const picks = this.#moments.slice(start, end).flatMap((moment): BacklogEntry[] => {
        const told = this.#retell(moment);
        const option = told?.type === 'choice' && told.options.find(({ id }) => id === moment.picked);
        return option ? [{ type: 'picked', spans: option.spans }] : [];
      });
      entries.unshift(...(page ? [page] : []), ...picks);
      end = start;
    }
    return entries;
  }

  /** Plain JSON for the last line, choice or question. There is none before the first. */
  save(): Save | undefined {
    return this.#met > 0 ? writeSave(this.edition, this.#moments.slice(0, this.#met)) : undefined;
  }

  #playFrom({ state, stage, joined }: Snapshot & Partial<Moment>, moments: Moment[]): void {
    const { header } = this.edition.game;
    const snapshot = structuredClone({ state, stage });
    for (const variable of header.variables) {
      if (variable.persistent)
        giveVariable(header, snapshot.state, variable.name, this.#memory.persistent.get(variable.id));
    }
    this.#playthrough = new Playthrough(header, this.edition.scenes, snapshot);
    [this.#moments, this.#beat] = [moments, undefined];
    this.#met = joined ? this.#groupStart(moments.length) : moments.length;
    // The page so far is heard again, so that `+`, `[join]` and a prompt go on as they did.
    for (let at = this.#pageStart(moments.length); at < moments.length; at++) {
      for (const said of this.#lines(at, at + 1)) this.#playthrough.beatsOf(repeated(said, at >= this.#met));
    }
  }

  #step(): StoryEvent | undefined {
    const { interpreter, stage, telling } = this.#playthrough;
    const { state } = interpreter;
    const op = instructionAt(this.edition, { state, stage })?.op;
    if ((op === 'say' || op === 'choice' || op === 'ask') && state.draws.length === 0) {
      this.#before = structuredClone({ state, stage });
    }
    const event = interpreter.step();
    if (event?.type === 'choice' || event?.type === 'ask' || (event?.type === 'say' && hasText(event.spans))) {
      const joined = event.type === 'choice' ? telling.held : event.type === 'say' && telling.held?.join;
      this.#moments.push({ ...this.#before!, joined: Boolean(joined) });
      if (this.#moments.length > MAX_MOMENTS && this.#moments.shift()) this.#met = Math.max(0, this.#met - 1);
    }
    return event;
  }

  #meet(): void {
    const start = this.#met++;
    while (this.#moments[this.#met]?.joined) this.#met++;
    const ids = this.#lines(start, this.#met).map(({ say }) => say.id);
    this.wasRead = ids.every((id) => this.#memory.read.has(id));
    for (const id of ids) this.#memory.read.add(id);
  }

  #rememberVariables(): void {
    for (const { id, name, persistent } of this.edition.game.header.variables) {
      const value = persistent && this.#playthrough.interpreter.state.variables.get(name);
      if (value !== undefined) this.#memory.persistent.set(id, value);
    }
  }

  #worded(beat: Shown): Shown {
    const [start, fresh] = [this.#pageStart(this.#met), this.#groupStart(this.#met)];
    this.page = this.#page(start, this.#met);
    this.earlier = this.#page(start, fresh)?.spans ?? [];
    const wordedLine = (line: Line): Line => {
      const spans = this.page?.spans.slice(this.earlier.length) ?? line.spans;
      return { ...line, speaker: this.page?.speaker, spans };
    };
    if (beat.type === 'line') return wordedLine(beat);
    if (beat.type !== 'choice' && beat.type !== 'ask') return beat;
    const told = this.#retell(this.#moments[this.#met - 1]!);
    if (told?.type === 'choice' && beat.type === 'choice')
      return { ...told, prompt: beat.prompt && wordedLine(beat.prompt) };
    return told?.type === 'ask' ? told : beat;
  }

  /** At an ending the last line is no longer on screen, so it is the first to go back to. */
  #previousStop(): number {
    return (this.#beat?.type === 'end' || this.#beat?.type === 'fault' ? this.#met : this.#groupStart(this.#met)) - 1;
  }

  /** The first of the moments that came up together with the one before `end`. */
  #groupStart(end: number): number {
    let at = Math.max(0, end - 1);
    while (at > 0 && this.#moments[at]!.joined) at--;
    return at;
  }

  #pageStart(end: number): number {
    const opensPage = (moment: Moment) => {
      const instruction = instructionAt(this.edition, moment);
      return instruction?.op === 'say' && instruction.form !== 'continuation' && !moment.joined;
    };
    return Math.max(0, this.#moments.slice(0, end).findLastIndex(opensPage));
  }

  #page(start: number, end: number): Line | undefined {
    return pageOf(this.edition.game.header, this.#lines(start, end));
  }

  #lines(start: number, end: number): Said[] {
    return this.#moments
      .slice(start, end)
      .map((moment) => this.#retell(moment))
      .filter((told) => told?.type === 'say');
  }

  #retell(moment: Moment): ReturnType<typeof retell> {
    if (!this.#retold.has(moment)) this.#retold.set(moment, retell(this.edition, moment));
    return this.#retold.get(moment);
  }
}
