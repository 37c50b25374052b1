import { hash } from 'node:crypto';
import canonicalize from 'canonicalize';
import type { Decision } from '../../shared/contract/channel.ts';
import { Conflict, type Edit } from '../../shared/project/change.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Diagnostic } from '../../shared/story/answers.ts';
import { toolNamed } from '../tools/catalogue.ts';
import { listDiagnostics } from '../tools/diagnostics.ts';
import { fit, untrusted, type Output } from '../tools/results.ts';
import type { WriteArguments, WriteTool } from '../tools/tool.ts';
import { projectFor, requireOpen, type Room } from './access.ts';
import { askWriter, awaitDecision, covers, finishCall, pendingFor, reject, tellAgent } from './approvals.ts';
import { assess, commandOf, type Assessment } from './assessment.ts';
import { showEvent, type Slot } from './conversation.ts';
import { Ledger } from './ledger.ts';
import { conflictOf, refusalOf } from './outcomes.ts';
import { seatById, type SeatRow } from './seats.ts';
import type { Store } from './store.ts';
import * as writes from './writes.ts';
import type { Pending, WriteCall } from './writes.ts';

/** The one way by which a tool's plan becomes a change to the project. */
export class Gate {
  readonly #room: Room;
  readonly #store: Store;
  readonly #ledger = new Ledger();
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(room: Room) {
    this.#room = room;
    this.#store = room.store;
  }

  async write(tool: WriteTool, args: WriteArguments, seat: SeatRow, slot: Slot, held: AbortSignal): Promise<Output> {
    const fingerprint = hash('sha256', canonicalize([tool.name, { ...args, commandId: undefined }])!);
    const call = { tool: tool.name, label: tool.label(args), args, fingerprint, seatId: seat.id, slot };
    const { result } = await this.#inTurn(() => this.#judge(call, seat, held));
    return result;
  }

  decide(projectId: number, { id, allow, note }: Decision): Promise<void> {
    return this.#inTurn(async () => {
      const approval = writes.approvalsOf(this.#store, projectId).find((waiting) => waiting.id === id);
      if (!approval) throw new Refusal('That change is no longer waiting for your decision.');
      const pending = writes.pendingOf(this.#store, approval.commandId)!;
      const result = allow ? await this.#allow(pending) : reject(this.#store, pending, note);
      tellAgent(this.#store, pending, result);
    });
  }

  /** Writes take turns, so that a retry meets its original finished. Waiting for the writer takes no turn. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  async #judge(call: WriteCall, seat: SeatRow, held: AbortSignal): Promise<{ result: Output | Promise<Output> }> {
    const store = this.#store;
    projectFor(this.#room, seat);
    const command = commandOf(store, seat, call);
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
      if (assessment.diff.length === 0) throw new Refusal('That would change nothing: the project already reads so.');
      if (assessment.needsApproval)
        return { result: awaitDecision(store, askWriter(store, call, seat, assessment), held) };
      result = await this.#commit(call, assessment);
    } catch (error) {
      result = this.#fail(call, error);
    }
    if (earlier) store.ring(writes.topicOf(earlier), result);
    return { result };
  }

  async #plan({ tool, args }: WriteCall, seat: SeatRow): Promise<Edit[]> {
    return (toolNamed(tool) as WriteTool).plan(args, projectFor(this.#room, seat));
  }

  /** Plans afresh, since anything may have changed while the writer was reading. */
  async #allow({ approval, call }: Pending): Promise<Output> {
    try {
      const seat = seatById(this.#store, call.seatId);
      const edits = await this.#plan(call, seat);
      const assessment = assess(this.#room, seat, call, edits);
      if (pendingFor(this.#store, call)?.approval.id !== approval.id || !covers(approval, assessment)) {
        const { file, hunks } = approval.diff[0]!;
        throw new Conflict('The change is no longer the one that the writer was shown.', file, hunks[0]?.line);
      }
      return await this.#commit(call, assessment);
    } catch (error) {
      return this.#fail(call, error);
    }
  }

  /** The change, its recorded result, its event and the spending of its approval are one transaction. */
  async #commit(call: WriteCall, { project, command, change, diff, tally }: Assessment): Promise<Output> {
    const store = this.#store;
    const commandId = command!.id;
    // The worker answers in order, so these two questions see this change and no other.
    const ask = (): Promise<Diagnosed> => project.story.diagnostics().catch(() => undefined);
    const before = ask();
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
      }),
    );
    const [was, is] = await Promise.all([before, ask()]);
    if (!was || !is) return { ...result, message: 'The change landed, but the story could not be checked.' };
    const news = this.#ledger.news(call.seatId, commandId, was.diagnostics, is.diagnostics);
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

type Diagnosed = { diagnostics: Diagnostic[] } | undefined;
