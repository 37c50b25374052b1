// What the writer can do to a command that is under way.
import { isOpen } from '../../shared/contract/channel.ts';
import { Refusal } from '../../shared/refusal.ts';
import {
  cancelCommand,
  commandById,
  moveCommand,
  ownTask,
  requeueCommand,
  threadOf,
  type CommandRow,
} from './commands.ts';
import { addEvent } from './conversation.ts';
import { deliver } from './deliveries.ts';
import type { Store } from './store.ts';

export function answer(store: Store, projectId: number, commandId: string, text: string): void {
  const command = openCommand(store, projectId, commandId);
  if (!command.asking) throw new Refusal('The agent is not waiting for an answer. Send this as a new message.');
  store.transaction(() => {
    addEvent(store, threadOf(command), { type: 'answer', text });
    moveCommand(store, commandId, 'working');
    deliver(store, command.seatId!, { status: 'answer', commandId, answer: text });
  });
}

export function cancel(store: Store, projectId: number, commandId: string): void {
  const command = openCommand(store, projectId, commandId);
  store.transaction(() => {
    cancelCommand(store, command);
    // Or the agent could carry on under a task of its own that the writer allowed earlier.
    const task = command.seatId === null ? undefined : ownTask(store, command.seatId);
    if (task) cancelCommand(store, task);
  });
}

/** Takes a command from its agent and puts it back in the queue. */
export function handOn(store: Store, projectId: number, commandId: string): void {
  const command = claimedCommand(store, projectId, commandId);
  store.transaction(() => {
    requeueCommand(store, command);
    addEvent(store, threadOf(command), { type: 'notice', text: `Taken from ${command.agent} and queued again.` });
  });
}

export function claimedCommand(store: Store, projectId: number, commandId: string): CommandRow {
  const command = openCommand(store, projectId, commandId);
  if (command.own || command.seatId === null) throw new Refusal('Only a command that an agent took can be passed on.');
  return command;
}

function openCommand(store: Store, projectId: number, commandId: string): CommandRow {
  const command = commandById(store, commandId);
  if (command?.projectId !== projectId || !isOpen(command.state)) throw new Refusal('That command has already ended.');
  return command;
}
