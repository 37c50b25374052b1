import type { Approval } from '../../shared/contract/channel.ts';
import type { TextEdit } from '../../shared/project/text-edit.ts';
import type { Output } from '../tools/results.ts';
import type { WriteArguments } from '../tools/tool.ts';
import type { Slot } from './conversation.ts';
import type { Store } from './store.ts';
import type { Tally } from './tally.ts';

/** A call to a writing tool, with all that it takes to plan it again. It holds no secret. */
export interface WriteCall {
  tool: string;
  label: string;
  args: WriteArguments;
  /** Of the tool and its canonical arguments. It counts only within one command. */
  fingerprint: string;
  /** What a staging tool worked out, against `args.version`. It takes the place of a plan. */
  staged?: TextEdit[];
  /** Where a call that publishes puts the game. It has no edits. */
  place?: string;
  seatId: number;
  /** The call's row in the panel. */
  slot: Slot;
}

export interface Pending {
  approval: Approval;
  call: WriteCall;
}

type Row = { id: number; body: string; call: string };

export function recordedResult(store: Store, commandId: string, fingerprint: string): Output | undefined {
  const sql = "SELECT body FROM writes WHERE command_id = ? AND fingerprint = ? AND state != 'pending'";
  const row = store.get<Row>(sql, commandId, fingerprint);
  return row && (JSON.parse(row.body) as Output);
}

/** Keeps an outcome that a retry must get again. */
export function recordResult(
  store: Store,
  commandId: string,
  fingerprint: string,
  result: Output,
  tally?: Tally,
): void {
  store.run(
    `INSERT INTO writes (command_id, fingerprint, state, body, tally) VALUES (?, ?, ?, ?, ?)
     ON CONFLICT (command_id, fingerprint) DO UPDATE SET body = excluded.body`,
    commandId,
    fingerprint,
    result.status,
    JSON.stringify(result),
    tally && JSON.stringify(tally),
  );
}

/** An applied write keeps its call for as long as its agent has not been told of the writer's click. */
export function setUntold(store: Store, call: WriteCall, isUntold: boolean): void {
  const sql = "UPDATE writes SET call = ? WHERE command_id = ? AND fingerprint = ? AND state = 'applied'";
  store.run(sql, isUntold ? JSON.stringify(call) : null, call.slot.commandId, call.fingerprint);
}

/** The allowed writes whose notice a crash cut off. */
export function untold(store: Store): { call: WriteCall; result: Output }[] {
  const sql = `SELECT body, call FROM commands JOIN writes ON command_id = commands.id
    WHERE open AND writes.state = 'applied' AND call IS NOT NULL ORDER BY writes.id`;
  return store
    .all<Row>(sql)
    .map(({ body, call }) => ({ call: JSON.parse(call) as WriteCall, result: JSON.parse(body) as Output }));
}

const APPLIED = "FROM writes WHERE command_id = ? AND state = 'applied' ORDER BY id";

export function appliedResults(store: Store, commandId: string): Output[] {
  return store.all<Row>(`SELECT body ${APPLIED}`, commandId).map(({ body }) => JSON.parse(body) as Output);
}

export function appliedTallies(store: Store, commandId: string): Tally[] {
  return store.all<Row>(`SELECT tally AS body ${APPLIED}`, commandId).map(({ body }) => JSON.parse(body) as Tally);
}

export function approvalsOf(store: Store, projectId: number): Approval[] {
  // Put so that SQLite walks the few pending writes, and not a long queue of commands.
  const sql = `SELECT writes.id, body FROM writes CROSS JOIN commands ON command_id = commands.id
    WHERE open AND project_id = ? AND writes.state = 'pending' ORDER BY +writes.id`;
  return store.all<Row>(sql, projectId).map(approvalOf);
}

export function pendingOf(store: Store, commandId: string): Pending | undefined {
  const row = store.get<Row>("SELECT id, body, call FROM writes WHERE command_id = ? AND state = 'pending'", commandId);
  return row && { approval: approvalOf(row), call: JSON.parse(row.call) as WriteCall };
}

export function pendingById(store: Store, projectId: number, id: number): Pending | undefined {
  const approval = approvalsOf(store, projectId).find((waiting) => waiting.id === id);
  return approval && pendingOf(store, approval.commandId);
}

export function addPending(store: Store, approval: Omit<Approval, 'id'>, call: WriteCall): Pending {
  const { id } = store.get<Row>(
    "INSERT INTO writes (command_id, fingerprint, state, body, call) VALUES (?, ?, 'pending', ?, ?) RETURNING id",
    approval.commandId,
    call.fingerprint,
    JSON.stringify(approval),
    JSON.stringify(call),
  )!;
  publishApprovals(store, call.slot.projectId);
  return { approval: { ...approval, id }, call };
}

export function dropPending(store: Store, { approval, call }: Pending): void {
  store.run('DELETE FROM writes WHERE id = ?', approval.id);
  publishApprovals(store, call.slot.projectId);
}

/** Rung with the call's result when an approval is decided or void. */
export function topicOf({ approval }: Pending): string {
  return `approval ${approval.id}`;
}

function approvalOf({ id, body }: Row): Approval {
  return { ...(JSON.parse(body) as Approval), id };
}

function publishApprovals(store: Store, projectId: number): void {
  store.publish(projectId, { type: 'state', state: { approvals: approvalsOf(store, projectId) } });
}
