import type { Approval, FileDiff } from '../../shared/contract/channel.ts';
import type { Output } from '../tools/results.ts';
import type { Assessment } from './assessment.ts';
import { addCommand, publishCommand, voidApproval } from './commands.ts';
import { saveEvent } from './conversation.ts';
import { deliver } from './deliveries.ts';
import { isSameDiff } from './diffs.ts';
import { toolEvent } from './outcomes.ts';
import type { SeatRow } from './seats.ts';
import type { Store } from './store.ts';
import * as writes from './writes.ts';
import type { Pending, WriteCall } from './writes.ts';

const OWN_TASK = 'Changes asked for outside this panel';
const PENDING =
  'The writer has not decided yet. Their click still commits it: ' +
  'wait_for_builder_command will bring the outcome, or you can repeat this exact call.';

export function askWriter(store: Store, call: WriteCall, seat: SeatRow, assessment: Assessment): Pending {
  const earlier = pendingFor(store, call);
  if (earlier && earlier.call.place === call.place && covers(earlier.approval, assessment)) return earlier;
  return store.transaction(() => {
    const command = assessment.command ?? addCommand(store, seat.projectId, OWN_TASK, {}, seat.id);
    voidApproval(store, command, 'A newer change replaced it.');
    const { tool, label } = call;
    const { scopes, diff, startsTask } = assessment;
    const slot = { ...call.slot, commandId: command.id };
    const approval = { commandId: command.id, agent: seat.agent, tool, label, scopes, diff, startsTask };
    saveEvent(store, slot, { type: 'tool', tool, label, status: 'pending' });
    const pending = writes.addPending(store, approval, { ...call, slot });
    publishCommand(store, command.id);
    return pending;
  });
}

export async function awaitDecision(store: Store, pending: Pending, held: AbortSignal): Promise<Output> {
  const result = await store.rung<Output>(writes.topicOf(pending), held);
  return result ?? { status: 'pending', commandId: pending.approval.commandId, message: PENDING };
}

export function reject(store: Store, { approval: { commandId }, call }: Pending, note: string | undefined): Output {
  const message = 'The writer rejected this change. Do not make it another way: report it, or ask what they want.';
  const result = { status: 'rejected', commandId, message, ...(note && { note }) };
  return store.transaction(() => {
    finishCall(store, call, result);
    writes.recordResult(store, commandId, call.fingerprint, result);
    return result;
  });
}

/** Spends the call's approval, if it has one, and shows the outcome. */
export function finishCall(
  store: Store,
  call: WriteCall,
  result: Output,
  record?: { changes: FileDiff[]; version: number },
): Output {
  const pending = pendingFor(store, call);
  if (pending) {
    writes.dropPending(store, pending);
    publishCommand(store, pending.approval.commandId);
  }
  store.unsynced(() => saveEvent(store, call.slot, { ...toolEvent(call.tool, call.label, result), ...record }));
  return result;
}

/** The call that still waits gets the outcome. If it has gone, the next poll does. */
export function tellAgent(store: Store, call: WriteCall, result: Output, topic?: string): void {
  store.transaction(() => {
    writes.setUntold(store, call, false);
    if (topic && store.isAwaited(topic)) store.ring(topic, result);
    else deliver(store, call.seatId, { status: 'approval', commandId: call.slot.commandId!, tool: call.tool, result });
  });
}

export function pendingFor(store: Store, { slot, fingerprint }: WriteCall): Pending | undefined {
  const pending = slot.commandId === null ? undefined : writes.pendingOf(store, slot.commandId);
  return pending?.call.fingerprint === fingerprint ? pending : undefined;
}

/** An approval is good for the diff and the scopes that were shown, and no others. */
export function covers(approval: Approval, { diff, scopes }: Assessment): boolean {
  return isSameDiff(approval.diff, diff) && scopes.every((scope) => approval.scopes.includes(scope));
}
