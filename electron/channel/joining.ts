import { isOpen } from '../../shared/contract/channel.ts';
import { clip, fit, untrusted, type Output } from '../tools/results.ts';
import { NOT_OPEN, type Room } from './access.ts';
import type { Channel } from './codes.ts';
import { commandById } from './commands.ts';
import { addEvent, lastMessages } from './conversation.ts';
import { cursorBefore, MAIL } from './deliveries.ts';
import { Blocked, permissionsOf } from './permissions.ts';
import { JOINING_GUIDE } from './prompts.ts';
import { seatById, takeSeat, type Client, type SeatRow } from './seats.ts';
import type { Store } from './store.ts';

const RECALLED_MESSAGES = 30;

/** Seats a client whose code was right. With `resume`, it gets back the seat that holds that command. */
export function join(
  { store, project }: Room,
  channel: Channel,
  client: Client,
  resume?: string,
): { seat: SeatRow; output: Output } {
  const { projectId } = channel;
  if (project?.id !== projectId) throw new Blocked(NOT_OPEN);
  const seatId = resume ? seatToResume(store, channel, client, resume) : null;
  const { seat, secret } = store.transaction(() => {
    const taken = takeSeat(store, channel, client, seatId);
    const { agent } = taken.seat;
    addEvent(store, { projectId, commandId: null, agent }, { type: 'notice', text: `${agent} joined.` });
    store.ring(MAIL);
    return taken;
  });
  const permissions = permissionsOf(store, projectId);
  const content = permissions.scopes.read
    ? untrusted({
        title: clip(project.manifest.title, 200),
        notes: fit(project.files('note'), 1500),
        conversation: conversationSoFar(store, projectId),
      })
    : { conversation: [] };
  const cursor = resume ? cursorBefore(store, seat.id, resume) : 0;
  return { seat, output: { seat: secret, cursor, permissions, guide: JOINING_GUIDE, ...content } };
}

function seatToResume(store: Store, channel: Channel, { clientId }: Client, commandId: string): number {
  const command = commandById(store, commandId);
  if (command?.seatId && isOpen(command.state) && !command.own) {
    const seat = seatById(store, command.seatId);
    if (seat.channelId === channel.id && seat.clientId === clientId) return seat.id;
  }
  throw new Blocked('This client holds no open command with that id. Join again without resume.');
}

function conversationSoFar(store: Store, projectId: number): Output[] {
  const messages = lastMessages(store, projectId, RECALLED_MESSAGES).flatMap((event): Output[] => {
    if (event.type === 'tool' || event.type === 'notice') return [];
    const { type, commandId } = event;
    if (type !== 'command') return [{ type, commandId, text: clip(event.text, 600) }];
    const { text, state, own } = commandById(store, commandId!)!;
    // A queued command is not history yet, and an agent that read it here might run it twice.
    return own || state === 'queued' ? [] : [{ type, commandId, state, text: clip(text, 600) }];
  });
  return fit(messages, 6000).reverse();
}
