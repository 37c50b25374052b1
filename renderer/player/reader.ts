import { Playthrough, type Line } from '../../shared/runtime/playthrough.ts';
import type { CompiledScene, Header, Value } from '../../shared/runtime/program.ts';
import type { Span } from '../../shared/runtime/spans.ts';
import type { Opening } from './messages.ts';
import { lineOf, type Shown, type Source } from './source.ts';

export type LoadScene = (name: string) => Promise<CompiledScene | null>;

/** Enough to walk the same way again. */
export interface Trail {
  seed: number;
  persistent: Map<string, Value>;
  /** Typed text, or a picked option with its place among those on offer. */
  answers: (string | { id: string; index: number; of: number })[];
  /** The ids of the lines read since the last answer. */
  lines: string[];
  /** Whether the reader has gone on past those lines to a choice, a question or the end. */
  past: boolean;
  settings: Setting[];
}

/** A variable that the writer set during play, and where: after so many answers, at a line or (null) past them all. */
interface Setting {
  name: string;
  value: Value;
  answers: number;
  line: string | null | undefined;
}

const MAX_RETRACED_BEATS = 1_000_000;

/** A playthrough that loads its scenes as it goes, and can find its place again in an edited story. */
export class Reader implements Source {
  readonly opening: Opening;
  readonly playthrough: Playthrough;
  readonly trail: Trail;
  page: Line | undefined;
  earlier: Span[] = [];
  readonly #load: LoadScene;
  readonly #loading = new Map<string, Promise<CompiledScene | null>>();
  readonly #scenes = new Map<string, CompiledScene | null>();

  constructor(opening: Opening, load: LoadScene, { seed, persistent }: Pick<Trail, 'seed' | 'persistent'>) {
    const { header, snapshot } = (this.opening = opening);
    const { state, stage } = structuredClone(snapshot);
    for (const [name, value] of persistent) state.variables.set(name, value);
    this.playthrough = new Playthrough(header, (name) => this.#scenes.get(name), { state: { ...state, seed }, stage });
    this.trail = { seed, persistent, answers: [], lines: [], past: false, settings: [] };
    this.#load = load;
  }

  get header(): Header {
    return this.opening.header;
  }

  scene(name: string): Promise<CompiledScene | null> {
    if (!this.#loading.has(name)) this.#loading.set(name, this.#load(name));
    return this.#loading.get(name)!;
  }

  async next(): Promise<Shown> {
    let beat;
    while ((beat = this.playthrough.next()).type === 'scene') this.#scenes.set(beat.name, await this.scene(beat.name));
    const line = lineOf(beat);
    if (line) {
      const continued = line.form === 'continuation' ? this.page : undefined;
      this.earlier = continued?.spans ?? [];
      this.page = continued ? { ...continued, spans: [...continued.spans, ...line.spans] } : line;
    }
    if (beat.type === 'line') this.trail.lines.push(beat.id);
    this.trail.past = beat.type === 'choice' || beat.type === 'ask' || beat.type === 'end';
    return beat;
  }

  answer(beat: Shown, answer: number | string): void {
    const { interpreter } = this.playthrough;
    if (typeof answer === 'string') {
      interpreter.reply(answer);
      this.trail.answers.push(answer);
    } else if (beat.type === 'choice') {
      const { id } = beat.options[answer]!;
      interpreter.pick(id);
      this.trail.answers.push({ id, index: answer, of: beat.options.length });
    }
    Object.assign(this.trail, { lines: [], past: false });
  }

  /** Makes settings, and returns the beat as it then stands: a choice may have other options. */
  #settle<Now extends Shown | undefined>(settings: Setting[], beat: Now): Now | Shown {
    for (const { name, value } of settings) this.playthrough.interpreter.state.variables.set(name, value);
    this.trail.settings.push(...settings);
    if (settings.length === 0 || beat?.type !== 'choice') return beat;
    const again = this.playthrough.next();
    return again.type === 'choice' ? { ...again, prompt: beat.prompt } : beat;
  }

  #hasReached({ answers, line }: Setting): boolean {
    const { trail } = this;
    return answers === trail.answers.length && (trail.past || line === undefined || line === trail.lines.at(-1));
  }

  /**
   * Reads an edited story silently along the same trail, up to the same line or, if that is gone, as many lines on.
   * It stops early where an old answer no longer fits.
   */
  static async retrace(opening: Opening, load: LoadScene, trail: Trail): Promise<[Reader, Shown | undefined]> {
    const { answers, lines, past } = trail;
    const id = lines.at(-1);
    const times = (ids: string[]) => ids.filter((other) => other === id).length;

    async function walk(arrived: (read: string[]) => boolean): Promise<[Reader, Shown | undefined]> {
      const reader = new Reader(opening, load, trail);
      const waiting = () => trail.settings.slice(reader.trail.settings.length);
      let beat: Shown | undefined;
      for (let beats = 0; beats < MAX_RETRACED_BEATS; beats++) {
        const old = answers[reader.trail.answers.length];
        if (old === undefined && !past && (id === undefined || (beat?.type === 'line' && arrived(reader.trail.lines))))
          break;
        beat = await reader.next();
        beat = reader.#settle(
          waiting().filter((setting) => reader.#hasReached(setting)),
          beat,
        );
        if (beat.type === 'line' || beat.type === 'cue' || beat.type === 'transition') continue;
        const answer = fit(old, beat);
        if (answer === undefined) break;
        reader.answer(beat, answer);
        beat = undefined;
      }
      // A setting whose place is gone still holds from here on.
      return [reader, reader.#settle(waiting(), beat)];
    }

    const found = await walk((read) => read.at(-1) === id && times(read) === times(lines));
    if (past || id === undefined || found[1]?.type === 'line') return found;
    const left = Math.min(lines.length, found[0].trail.lines.length);
    return walk((read) => read.length >= left);
  }
}

function fit(old: Trail['answers'][number] | undefined, beat: Shown): number | string | undefined {
  if (typeof old !== 'object') return beat.type === 'ask' ? old : undefined;
  if (beat.type !== 'choice') return undefined;
  const index = beat.options.findIndex(({ id }) => id === old.id);
  // An option without a written id gets a new one when another program rewords it.
  return index >= 0 ? index : beat.options.length === old.of ? old.index : undefined;
}
