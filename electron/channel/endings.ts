import type { Room } from './access.ts';
import { MAIL } from './deliveries.ts';
import { permissionsOf } from './permissions.ts';
import { channelOf, type SeatRow } from './seats.ts';

/** Tells what a tool leaves running when its seat may use the project no longer. */
export class Endings {
  readonly #room: Room;
  readonly #watched = new Map<number, { seat: SeatRow; ending: AbortController }>();

  constructor(room: Room) {
    this.#room = room;
    // Whatever ends a seat also wakes its polls.
    room.store.on(MAIL, () => this.#review());
  }

  of(seat: SeatRow): AbortSignal {
    if (!this.#watched.has(seat.id)) this.#watched.set(seat.id, { seat, ending: new AbortController() });
    return this.#watched.get(seat.id)!.ending.signal;
  }

  #review(): void {
    const { store, project } = this.#room;
    for (const { seat, ending } of this.#watched.values()) {
      if (project?.id === seat.projectId && channelOf(store, seat) && permissionsOf(store, seat.projectId).scopes.read)
        continue;
      this.#watched.delete(seat.id);
      ending.abort();
    }
  }
}
