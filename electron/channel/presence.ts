import type { Seat } from '../../shared/contract/channel.ts';
import type { SeatRow } from './seats.ts';

type State = Seat['presence'];

/** Between two polls a model needs only a moment, so it gets this share of the time that work gets. */
const BETWEEN_POLLS = 1 / 4;

/** Who has been heard from. It lives in memory, so after a restart every seat is silent until it calls. */
export class Presence {
  readonly #silenceMs: number;
  readonly #onChange: (state: State) => void;
  readonly #heard = new Map<number, { state: State; timer: NodeJS.Timeout }>();
  readonly #polls = new Set<{ seatId: number }>();

  constructor(silenceMs: number, onChange: (state: State) => void) {
    this.#silenceMs = silenceMs;
    this.#onChange = onChange;
  }

  of(seatId: number): State {
    if ([...this.#polls].some((poll) => poll.seatId === seatId)) return 'listening';
    return this.#heard.get(seatId)?.state ?? 'silent';
  }

  /** A seat that its client has left for a newer one. */
  isLeft({ id, replaced }: SeatRow): boolean {
    return replaced === 1 && this.of(id) === 'silent';
  }

  /** A seat that has just joined is news, whatever was heard of it before. */
  welcome(seatId: number): void {
    this.#remember(seatId, 'working');
    this.#onChange('working');
  }

  mark(seatId: number, state: State): void {
    this.#changing(seatId, () => this.#remember(seatId, state));
  }

  /** The seat listens until the returned function says what came of its poll. A client may have two at once. */
  listen(seatId: number): (then: State) => void {
    const poll = { seatId };
    this.#changing(seatId, () => {
      this.#polls.add(poll);
      this.#remember(seatId, 'silent');
    });
    return (then) =>
      this.#changing(seatId, () => {
        this.#polls.delete(poll);
        // A poll that was dropped says nothing against a call that came after it.
        if (then !== 'silent') this.#remember(seatId, then);
      });
  }

  close(): void {
    for (const { timer } of this.#heard.values()) clearTimeout(timer);
  }

  #remember(seatId: number, state: State): void {
    clearTimeout(this.#heard.get(seatId)?.timer);
    if (state === 'silent') return void this.#heard.delete(seatId);
    const lasts = this.#silenceMs * (state === 'listening' ? BETWEEN_POLLS : 1);
    this.#heard.set(seatId, { state, timer: setTimeout(() => this.mark(seatId, 'silent'), lasts).unref() });
  }

  #changing(seatId: number, change: () => void): void {
    const before = this.of(seatId);
    change();
    const after = this.of(seatId);
    if (after !== before) this.#onChange(after);
  }
}
