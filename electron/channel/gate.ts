import { hash } from 'node:crypto';
import canonicalize from 'canonicalize';
import { isOpen, type Decision } from '../../shared/contract/channel.ts';
import { Conflict, type Edit } from '../../shared/project/change.ts';
import { fileKey } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import { turns } from '../../shared/turns.ts';
import type { Checked } from '../language/story-client.ts';
import type { Project } from '../project/project.ts';
import { toolNamed } from '../tools/catalogue.ts';
import { listDiagnostics } from '../tools/diagnostics.ts';
import { fit, untrusted, type Output } from '../tools/results.ts';
import type { PublishTool, Resolution, StageTool, WriteArguments, WriteTool } from '../tools/tool.ts';
import { projectFor, requireOpen, type Room } from './access.ts';
import { askWriter, awaitDecision, covers, finishCall, pendingFor, reject, tellAgent } from './approvals.ts';
import { assess, commandOf, type Assessment } from './assessment.ts';
import { attachmentsOf } from './attachments.ts';
import { commandById, voidApproval } from './commands.ts';
import { showEvent, type Slot } from './conversation.ts';
import { Ledger } from './ledger.ts';
import { conflictOf, refusalOf } from './outcomes.ts';
import { Blocked } from './permissions.ts';
import { placeFor, publishFor } from './publishing.ts';
import { seatById, type SeatRow } from './seats.ts';
import { stagedEdits } from './staging.ts';
import type { Store } from './store.ts';
import * as writes from './writes.ts';
import type { Pending, WriteCall } from './writes.ts';

const STAGED =
  'Nothing is written yet. The writer sees the diff and may accept or reject it. ' +
  'Call resolve with this id before you report a result or stage another, or it is dropped.';

/** The one way by which a tool's plan becomes a change to the project. */
export class Gate {
  readonly #room: Room;
  readonly #store: Store;
  readonly #ledger = new Ledger();
  /** Writes take turns, so that a retry meets its original finished. Waiting for the writer takes no turn. */
  readonly #inTurn = turns();

  constructor(room: Room) {
    this.#room = room;
    this.#store = room.store;
    for (const { call, result } of writes.untold(room.store)) tellAgent(room.store, call, result);
  }

  async write(
    tool: WriteTool | PublishTool,
    args: WriteArguments,
    seat: SeatRow,
    slot: Slot,
    held: AbortSignal,
  ): Promise<Output> {
    const call = callOf(tool, args, seat, slot);
    if ('publishes' in tool) {
      call.place = placeFor(this.#room, seat);
      call.label += ` to ${call.place}`;
    }
    const { result } = await this.#inTurn(() => this.#judge(call, seat, held));
    return result;
  }

  /** A staged change is an approval that no call waits for, whatever the permissions say about asking. */
  stage(tool: StageTool, args: Output, seat: SeatRow, slot: Slot): Promise<Output> {
    return this.#inTurn(async () => {
      const project = projectFor(this.#room, seat);
      project.settle();
      const { version, edits, summary } = await tool.stage(args, project);
      const call = { ...callOf(tool, { ...args, version }, seat, slot), staged: edits };
      const assessment = assess(this.#room, seat, call, await this.#plan(call, seat));
      const recorded =
        assessment.command && writes.recordedResult(this.#store, assessment.command.id, call.fingerprint);
      if (recorded) return finishCall(this.#store, call, recorded);
      const { commandId } = askWriter(this.#store, call, seat, assessment).approval;
      return untrusted({ status: 'staged', id: call.fingerprint, commandId, version, ...summary, next: STAGED });
    });
  }

  /** Applying is judged as any write is, so it still waits for the writer where the permissions ask for that. */
  async resolve({ commandId, id, action }: Resolution, seat: SeatRow, held: AbortSignal): Promise<Output> {
    const store = this.#store;
    const { result } = await this.#inTurn(async () => {
      projectFor(this.#room, seat);
      const command = commandOf(store, seat, commandId);
      const recorded = command && writes.recordedResult(store, command.id, id);
      if (recorded) return { result: recorded };
      const call = command && writes.pendingOf(store, command.id)?.call;
      if (!command || !call?.staged || call.fingerprint !== id) {
        throw new Blocked('Nothing with that id is staged for this command. Stage the rewrite again with ast_edit.');
      }
      if (action === 'apply') return this.#judge(call, seat, held);
      voidApproval(store, command, 'The agent discarded it.');
      return { result: { status: 'discarded' } };
    });
    return result;
  }

  decide(projectId: number, { id, allow, note }: Decision): Promise<void> {
    return this.#inTurn(async () => {
      const pending = writes.pendingById(this.#store, projectId, id);
      if (!pending) throw new Refusal('That change is no longer waiting for your decision.');
      if (allow) await this.#allow(pending);
      else this.#conclude(pending, () => reject(this.#store, pending, note));
    });
  }

  /** The bytes that a waiting change would put in a file. Undefined once it could no longer land. */
  async incoming(projectId: number, approvalId: number, file: string): Promise<Uint8Array | undefined> {
    const call = writes.pendingById(this.#store, projectId, approvalId)?.call;
    const edits = call ? await this.#plan(call, seatById(this.#store, call.seatId)).catch(() => []) : [];
    return edits.filter((edit) => edit.kind === 'put-asset').find((edit) => fileKey(edit.file) === fileKey(file))
      ?.bytes;
  }

  async #judge(call: WriteCall, seat: SeatRow, held: AbortSignal): Promise<{ result: Output | Promise<Output> }> {
    const store = this.#store;
    projectFor(this.#room, seat);
    const command = commandOf(store, seat, call.args.commandId);
    call.slot = { ...call.slot, commandId: command?.id ?? null };
    const recorded = command && writes.recordedResult(store, command.id, call.fingerprint);
    if (recorded)
      return { result: finishCall(store, { ...call, label: `${call.label} (a repeat: nothing written)` }, recorded) };
    if (command) requireOpen(command);

    const earlier = pendingFor(store, call);
    if (earlier) call.slot = earlier.call.slot;
    else showEvent(store, call.slot, { type: 'tool', tool: call.tool, label: call.label, status: 'running' });
    let result: Output;
    try {
      const edits = await this.#plan(call, seat);
      const assessment = assess(this.#room, seat, call, edits);
      if (assessment.diff.length === 0 && !call.place)
        throw new Refusal('That would change nothing: the project already reads so.');
      if (assessment.needsApproval)
        return { result: awaitDecision(store, askWriter(store, call, seat, assessment), held) };
      result = await this.#commit(call, assessment);
    } catch (error) {
      result = this.#fail(call, error);
    }
    if (earlier) store.ring(writes.topicOf(earlier), result);
    return { result };
  }

  async #plan({ tool, args, staged, place }: WriteCall, seat: SeatRow): Promise<Edit[]> {
    if (place) return [];
    // While the story is still being parsed, an answer about the text before this change could take the change in.
    await check(projectFor(this.#room, seat));
    if (staged) return stagedEdits(projectFor(this.#room, seat), staged, args.version);
    return (toolNamed(tool) as WriteTool).plan(
      args,
      projectFor(this.#room, seat),
      attachmentsOf(this.#store, seat.projectId),
    );
  }

  /** Plans afresh, since anything may have changed while the writer was reading. */
  async #allow(pending: Pending): Promise<void> {
    const { approval, call } = pending;
    let result: Output;
    try {
      const seat = seatById(this.#store, call.seatId);
      const edits = await this.#plan(call, seat);
      const assessment = assess(this.#room, seat, call, edits);
      if (pendingFor(this.#store, call)?.approval.id !== approval.id || !covers(approval, assessment)) {
        const { file = '', hunks = [] } = approval.diff[0] ?? {};
        throw new Conflict('The change is no longer the one that the writer was shown.', file, hunks[0]?.line);
      }
      result = await this.#commit(call, assessment, true);
    } catch (error) {
      return this.#conclude(pending, () => this.#fail(call, error));
    }
    this.#conclude(pending, () => result);
  }

  /** An outcome and the agent's notice of it are one transaction. */
  #conclude(pending: Pending, outcome: () => Output): void {
    this.#store.transaction(() => tellAgent(this.#store, pending.call, outcome(), writes.topicOf(pending)));
  }

  /**
   * The change, its recorded result, its event and the spending of its approval are one transaction. After a click so is
   * the debt of telling the agent, which has to wait for the diagnostics.
   */
  async #commit(
    call: WriteCall,
    { project, command, change, diff, tally }: Assessment,
    clicked = false,
  ): Promise<Output> {
    if (call.place) return publishFor(this.#room, call);
    const store = this.#store;
    const commandId = command!.id;
    const before = check(project);
    let result: Output = {};
    store.holdingNews(() =>
      project.commit(change, ({ version }) => {
        const files = fit(
          diff.map(({ file }) => file),
          1000,
        );
        result = { status: 'applied', commandId, version, files, diagnostics: [] };
        finishCall(store, call, result, { changes: diff, version });
        writes.recordResult(store, commandId, call.fingerprint, result, tally);
        if (clicked) writes.setUntold(store, call, true);
      }),
    );
    const [was, is] = await Promise.all([before, project.checkers.catchUp().then(() => check(project))]);
    if (!was || !is) return { ...result, message: 'The change landed, but the story could not be checked.' };
    this.#ledger.keepOnly((id) => isOpen(commandById(store, id)!.state));
    const news = this.#ledger.news(call.seatId, commandId, was.problems, is.problems, diff);
    if (news.length === 0) return result;
    result = untrusted({ ...result, ...listDiagnostics(news) });
    store.unsynced(() => writes.recordResult(store, commandId, call.fingerprint, result));
    return result;
  }

  #fail(call: WriteCall, error: unknown): Output {
    const { project } = this.#room;
    return finishCall(
      this.#store,
      call,
      error instanceof Conflict && project ? conflictOf(error, project) : refusalOf(error),
    );
  }
}

function callOf(tool: WriteTool | StageTool | PublishTool, args: WriteArguments, seat: SeatRow, slot: Slot): WriteCall {
  const fingerprint = hash('sha256', canonicalize([tool.name, { ...args, commandId: undefined }])!);
  return { tool: tool.name, label: tool.label(args), args, fingerprint, seatId: seat.id, slot };
}

/** A checker that has stopped keeps no change from landing. */
function check(project: Project): Promise<Checked | undefined> {
  return project.problems('caused').catch(() => undefined);
}
