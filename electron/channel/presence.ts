import type { Seat } from '../../shared/contract/channel.ts';

type State = Seat['presence'];

/** Who has been heard from. It lives in memory, so after a restart every seat is silent until it calls. */
export class Presence {
  readonly #silenceMs: number;
  readonly #onChange: () => void;
  readonly #heard = new Map<number, { state: State; timer: NodeJS.Timeout }>();

  constructor(silenceMs: number, onChange: () => void) {
    this.#silenceMs = silenceMs;
    this.#onChange = onChange;
  }

  of(seatId: number): State {
    return this.#heard.get(seatId)?.state ?? 'silent';
  }

  mark(seatId: number, state: State): void {
    const before = this.of(seatId);
    clearTimeout(this.#heard.get(seatId)?.timer);
    if (state === 'silent') {
      this.#heard.delete(seatId);
    } else {
      const timer = setTimeout(() => this.mark(seatId, 'silent'), this.#silenceMs).unref();
      this.#heard.set(seatId, { state, timer });
    }
    if (state !== before) this.#onChange();
  }

  close(): void {
    for (const { timer } of this.#heard.values()) clearTimeout(timer);
  }
}
