import { randomBytes } from 'node:crypto';
import type { Command, CommandState, Context } from '../../shared/contract/channel.ts';
import { addEvent, saveEvent, type Thread } from './conversation.ts';
import { deliver, MAIL } from './deliveries.ts';
import type { Store } from './store.ts';
import { dropPending, pendingOf, topicOf } from './writes.ts';

export interface CommandRow extends Command {
  projectId: number;
  /** Whether its agent's question is unanswered, which `state` hides while an approval waits too. */
  asking: boolean;
}

type Raw = Omit<CommandRow, 'context' | 'own' | 'asking' | 'to'> & {
  context: string;
  addressee: string | null;
  own: number;
  asking: number;
};

const COMMANDS = `SELECT commands.id, project_id AS projectId, text, context, own, seat_id AS seatId, agent, place,
    (SELECT json_object('seatId', id, 'agent', agent) FROM seats WHERE id = to_seat_id) AS addressee,
    state = 'waiting-for-answer' AS asking,
    iif(EXISTS (SELECT 1 FROM writes WHERE command_id = commands.id AND writes.state = 'pending'),
      'waiting-for-approval', state) AS state
  FROM commands LEFT JOIN seats ON seats.id = seat_id`;

function select(store: Store, condition: string, ...values: unknown[]): CommandRow[] {
  return store.all<Raw>(`${COMMANDS} WHERE ${condition}`, ...values).map(({ addressee, ...row }) => ({
    ...row,
    to: JSON.parse(addressee ?? 'null') as Command['to'],
    context: JSON.parse(row.context) as Context,
    own: row.own === 1,
    asking: row.asking === 1,
  }));
}

export function commandById(store: Store, id: string): CommandRow | undefined {
  return select(store, 'commands.id = ?', id)[0];
}

export function openCommands(store: Store, projectId: number): CommandRow[] {
  return select(store, 'open AND project_id = ? ORDER BY place', projectId);
}

/** The writer's command that a seat is working on. */
export function heldCommand(store: Store, seatId: number): CommandRow | undefined {
  return select(store, 'open AND seat_id = ? AND own = 0', seatId)[0];
}

export function ownTask(store: Store, seatId: number): CommandRow | undefined {
  return select(store, 'open AND seat_id = ? AND own = 1', seatId)[0];
}

export function shownCommand({ id, text, context, state, own, seatId, agent, place, to }: CommandRow): Command {
  return { id, text, context, state, own, seatId, agent, place, to };
}

export function threadOf({ projectId, id, agent }: CommandRow): Thread {
  return { projectId, commandId: id, agent };
}

export function publishCommand(store: Store, id: string): CommandRow {
  const command = commandById(store, id)!;
  store.publish(command.projectId, { type: 'command', command: shownCommand(command) });
  return command;
}

/** Queues the writer's command, or with `seatId` starts that seat's own task. */
export function addCommand(
  store: Store,
  projectId: number,
  text: string,
  context: Context,
  seatId?: number,
  to: number | null = null,
): CommandRow {
  const id = `cmd-${randomBytes(6).toString('hex')}`;
  const own = seatId !== undefined;
  store.run(
    `INSERT INTO commands (id, project_id, text, context, state, own, seat_id, to_seat_id, place)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, (SELECT coalesce(max(position), 0) + 1 FROM commands))`,
    id,
    projectId,
    text,
    JSON.stringify(context),
    own ? 'working' : 'queued',
    Number(own),
    seatId,
    to,
  );
  const command = publishCommand(store, id);
  addEvent(store, threadOf(command), { type: 'command' });
  store.ring(MAIL);
  return command;
}

/**
 * Gives a seat that holds none the first queued command that is for anyone, for it, or for one of its `former` seats.
 * One statement, so no two seats get the same.
 */
export function claimCommand(
  store: Store,
  projectId: number,
  seatId: number,
  former: number[],
): CommandRow | undefined {
  const claimed = store.get<{ id: string }>(
    `UPDATE commands SET state = 'claimed', seat_id = :seatId
     WHERE position = (SELECT position FROM commands
         WHERE state = 'queued' AND project_id = :projectId
           AND (to_seat_id IS NULL OR to_seat_id IN (SELECT value FROM json_each(:addressees)))
         ORDER BY place LIMIT 1)
       AND NOT EXISTS (SELECT 1 FROM commands WHERE open AND seat_id = :seatId AND own = 0)
     RETURNING id`,
    { projectId, seatId, addressees: JSON.stringify([seatId, ...former]) },
  );
  return claimed && publishCommand(store, claimed.id);
}

export function moveCommand(store: Store, id: string, state: CommandState): void {
  store.run('UPDATE commands SET state = ? WHERE id = ?', state, id);
  publishCommand(store, id);
}

export function markWorking(store: Store, command: CommandRow | undefined): void {
  if (command?.state === 'claimed') store.unsynced(() => moveCommand(store, command.id, 'working'));
}

export function closeCommand(store: Store, command: CommandRow, state: 'done' | 'failed' | 'cancelled'): void {
  voidApproval(store, command, 'Its command ended before the writer decided.');
  moveCommand(store, command.id, state);
  store.ring(MAIL);
}

export function cancelCommand(store: Store, command: CommandRow): void {
  closeCommand(store, command, 'cancelled');
  if (command.seatId !== null) deliver(store, command.seatId, { status: 'cancelled', commandId: command.id });
}

export function requeueCommand(store: Store, command: CommandRow): void {
  cancelCommand(store, command);
  store.run('UPDATE commands SET seat_id = NULL, to_seat_id = NULL WHERE id = ?', command.id);
  moveCommand(store, command.id, 'queued');
}

export function voidApproval(store: Store, command: CommandRow, reason: string): void {
  const pending = pendingOf(store, command.id);
  if (!pending) return;
  const { tool, label } = pending.approval;
  dropPending(store, pending);
  saveEvent(store, pending.call.slot, { type: 'tool', tool, label, status: 'blocked', text: reason });
  store.ring(topicOf(pending), { status: 'blocked', message: `Nothing was written. ${reason}` });
}
