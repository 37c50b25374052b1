import type { Context } from '../../shared/contract/channel.ts';
import { contextToSend, fitsInOneResult } from '../../shared/contract/context.ts';
import { Refusal } from '../../shared/refusal.ts';
import { keepAttachment } from './attachments.ts';
import { addCommand, commandById, publishCommand, type CommandRow } from './commands.ts';
import { MAIL } from './deliveries.ts';
import { channelOf, seatById, type SeatRow } from './seats.ts';
import type { Store } from './store.ts';

// A claim is one synchronous transaction, and so is each change here. So one of the two comes wholly first: the agent
// gets the command as changed, or the writer is told that it was too late.

export interface Draft {
  text: string;
  context: Context;
  /** The seat that it is for, or null for any. */
  to?: number | null;
}

export function queueCommand(store: Store, projectId: number, { text, context, to = null }: Draft): CommandRow {
  return store.transaction(() => {
    requireSeat(store, projectId, to);
    return addCommand(store, projectId, text, keptContext(store, projectId, text, context), undefined, to);
  });
}

export function editQueued(store: Store, projectId: number, id: string, changes: Partial<Draft>): void {
  store.transaction(() => {
    const was = queued(store, projectId, id);
    const { text = was.text, context = was.context, to = was.to?.seatId ?? null } = changes;
    if (to !== was.to?.seatId) requireSeat(store, projectId, to);
    const kept = JSON.stringify(keptContext(store, projectId, text, context));
    store.run('UPDATE commands SET text = ?, context = ?, to_seat_id = ? WHERE id = ?', text, kept, to, id);
    publishCommand(store, id);
    store.ring(MAIL);
  });
}

/** The commands between the old place and the new trade places, so that places stay whole and apart. */
export function reorderQueued(store: Store, projectId: number, id: string, before: string | null): void {
  store.transaction(() => {
    const from = queued(store, projectId, id).place;
    // If the other command has just been taken, the place that it had still says where this one goes.
    const to = before === null ? Number.MAX_SAFE_INTEGER : commandOf(store, projectId, before).place;
    const run = store.all<{ id: string; place: number }>(
      "SELECT id, place FROM commands WHERE state = 'queued' AND project_id = ? AND place BETWEEN ? AND ? ORDER BY place",
      projectId,
      Math.min(from, to),
      to > from ? to - 1 : from,
    );
    const others = run.map((command) => command.id).filter((other) => other !== id);
    for (const [index, moved] of (to > from ? [...others, id] : [id, ...others]).entries()) {
      store.run('UPDATE commands SET place = ? WHERE id = ?', run[index]!.place, moved);
      publishCommand(store, moved);
    }
  });
}

function commandOf(store: Store, projectId: number, id: string): CommandRow {
  const command = commandById(store, id);
  if (command?.projectId !== projectId) throw new Refusal('This project has no such command.');
  return command;
}

function queued(store: Store, projectId: number, id: string): CommandRow {
  const command = commandOf(store, projectId, id);
  if (command.state === 'queued') return command;
  if (command.state === 'cancelled') throw new Refusal('That command was cancelled. Send a new one.');
  throw new Refusal(`${command.agent} has already taken that command. Cancel it, or send a new one.`);
}

function requireSeat(store: Store, projectId: number, seatId: number | null): void {
  if (seatId === null) return;
  const seat: SeatRow | undefined = seatById(store, seatId);
  if (seat?.projectId !== projectId || !channelOf(store, seat)) {
    throw new Refusal('That agent is no longer in the channel. Choose another, or let any agent take it.');
  }
}

function keptContext(store: Store, projectId: number, text: string, context: Context): Context {
  const attachments = context.attachments?.map((attachment) => keepAttachment(store, projectId, attachment));
  const whole = { ...context, attachments };
  if (!fitsInOneResult(whole, text)) {
    throw new Refusal('That is more than an agent can take at once. Shorten the message, or mention fewer things.');
  }
  return contextToSend(whole, text);
}
