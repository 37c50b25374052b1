import { Refusal } from '../../shared/refusal.ts';
import { fit, untrusted, type Output } from '../tools/results.ts';
import { ENDED, NOT_OPEN, type Room } from './access.ts';
import { claimCommand, commandById, heldCommand, type CommandRow } from './commands.ts';
import { deliver, deliveryAfter, lastCursor, MAIL, type Delivery } from './deliveries.ts';
import { permissionsOf } from './permissions.ts';
import type { Presence } from './presence.ts';
import { channelOf, earlierSeats, type SeatRow } from './seats.ts';
import type { Store } from './store.ts';
import { appliedResults } from './writes.ts';

const POLL_AGAIN = 'Call wait_for_builder_command again with this cursor.';

/** Sleeps until there is mail past `cursor`, or until `held` aborts. A seat can be lost meanwhile, so it is a function. */
export async function poll(
  room: Room,
  presence: Presence,
  findSeat: () => SeatRow,
  cursor: number,
  held: AbortSignal,
): Promise<Output> {
  const { store } = room;
  let seat = findSeat();
  const last = lastCursor(store, seat.id);
  if (cursor > last) throw new Refusal(`This seat's cursor has only reached ${last}. Poll again with ${last}.`);
  let idle = POLL_AGAIN;
  while (!held.aborted) {
    seat = findSeat();
    if (!channelOf(store, seat)) return { status: 'ended', cursor, next: ENDED };
    if (room.project?.id === seat.projectId) {
      const mail = collect(store, presence, seat, cursor);
      if (mail) return mail;
      idle = reminder(heldCommand(store, seat.id)) + POLL_AGAIN;
    } else {
      idle = `${NOT_OPEN} ${POLL_AGAIN}`;
    }
    await store.rung(MAIL, held);
  }
  return { status: 'idle', cursor, next: idle };
}

function collect(store: Store, presence: Presence, seat: SeatRow, after: number): Output | undefined {
  const mayRead = permissionsOf(store, seat.projectId).scopes.read;
  const delivery = deliveryAfter(store, seat.id, after);
  if (delivery) return redeliver(store, delivery, mayRead);
  const former = earlierSeats(store, seat).flatMap((earlier) => (presence.isLeft(earlier) ? earlier.id : []));
  const claim = (): Output | undefined => {
    const command = claimCommand(store, seat.projectId, seat.id, former);
    if (!command) return undefined;
    const cursor = deliver(store, seat.id, { status: 'command', commandId: command.id });
    return { cursor, ...commandMail(store, command, mayRead, false) };
  };
  // The log is written in order, so a power cut can take a claim only if no write or report has followed it.
  return store.unsynced(() => store.transaction(claim));
}

function redeliver(store: Store, delivery: Delivery & { cursor: number }, mayRead: boolean): Output {
  switch (delivery.status) {
    case 'command':
      return { cursor: delivery.cursor, ...commandMail(store, commandById(store, delivery.commandId)!, mayRead, true) };
    case 'answer':
      return { ...delivery, next: "This is the writer's answer. Carry on with the same command." };
    case 'approval': {
      const result = mayRead ? delivery.result : { status: delivery.result.status };
      return {
        ...delivery,
        result,
        next: 'This is the outcome of your pending write. Carry on with the same command.',
      };
    }
    case 'cancelled':
      return { ...delivery, next: `The writer took that command back. Do no more for it. ${POLL_AGAIN}` };
  }
}

function commandMail(store: Store, { id, text, context }: CommandRow, mayRead: boolean, repeat: boolean): Output {
  const made = appliedResults(store, id).map(({ version, files }) => (mayRead ? { version, files } : { version }));
  const changes = fit(made.reverse(), 1000).reverse();
  return {
    status: 'command',
    command: { id, text, context: mayRead ? untrusted(context) : {} },
    repeat,
    ...((repeat || made.length > 0) && { changes }),
    next:
      repeat || made.length > 0
        ? 'Work on this command has begun, and `changes` have landed. Do only what is left, then report.'
        : 'Do what command.text asks, once. Then send a result or a question with report_builder_event.',
  };
}

function reminder(command: CommandRow | undefined): string {
  if (!command) return '';
  if (command.state.startsWith('waiting')) return 'The writer has not replied yet. ';
  return `You get no new command until you report a result for ${command.id}. `;
}
