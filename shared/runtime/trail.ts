import type { Edition } from './edition.ts';
import type { Said } from './events.ts';
import { instructionAt, MAX_MOMENTS, pageOf, retell, type Moment, type Told } from './moment.ts';
import type { Line } from './playthrough.ts';
import type { Span } from './spans.ts';

/** A page that was read, or an option that was picked. */
export type BacklogEntry = Line | { type: 'picked'; spans: Span[] };

/** A reader's latest moments, and the pages that they make in the reader's language. */
export class Trail {
  readonly moments: Moment[];
  /** How many of them the reader has met. Play may have looked further. */
  met: number;
  readonly #edition: Edition;
  readonly #retold = new WeakMap<Moment, { language: string; told?: Told }>();

  constructor(edition: Edition, moments: Moment[]) {
    this.#edition = edition;
    this.moments = moments;
    this.met = moments.length;
  }

  add(moment: Moment): void {
    if (this.moments.push(moment) <= MAX_MOMENTS) return;
    this.moments.shift();
    this.met = Math.max(0, this.met - 1);
  }

  /** Moves on by one beat. */
  meet(): void {
    do this.met++;
    while (this.moments[this.met]?.joined);
    this.met = Math.min(this.met, this.moments.length);
  }

  /** The first of the moments that came up together in the last beat. */
  beatStart(): number {
    return this.#lastBefore(this.met, ({ joined }) => !joined);
  }

  pageStart(end = this.met): number {
    return this.#lastBefore(end, (moment) => {
      const instruction = instructionAt(this.#edition, moment);
      return instruction?.op === 'say' && instruction.form !== 'continuation' && !moment.joined;
    });
  }

  lines(start: number, end = this.met): Said[] {
    return this.moments
      .slice(start, end)
      .map((moment) => this.told(moment))
      .filter((told) => told?.type === 'say');
  }

  page(start: number, end = this.met): Line | undefined {
    return pageOf(this.#edition.game.header, this.lines(start, end));
  }

  told(moment: Moment): Told | undefined {
    const { language } = this.#edition;
    if (this.#retold.get(moment)?.language !== language)
      this.#retold.set(moment, { language, told: retell(this.#edition, moment) });
    return this.#retold.get(moment)!.told;
  }

  backlog(end = this.met): BacklogEntry[] {
    if (end === 0) return [];
    const start = this.pageStart(end);
    const page = this.page(start, end);
    const picks = this.moments.slice(start, end).flatMap((moment): BacklogEntry[] => {
      const told = this.told(moment);
      const option = told?.type === 'choice' && told.options.find(({ id }) => id === moment.picked);
      return option ? [{ type: 'picked', spans: option.spans }] : [];
    });
    return [...this.backlog(start), ...(page ? [page] : []), ...picks];
  }

  #lastBefore(end: number, test: (moment: Moment) => boolean): number {
    return Math.max(0, this.moments.slice(0, end).findLastIndex(test));
  }
}
