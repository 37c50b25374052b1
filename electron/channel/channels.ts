import { EventEmitter } from 'node:events';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { Database } from 'better-sqlite3';
import type {
  Attachment,
  ChannelState,
  ChannelUpdate,
  Command,
  Context,
  ConversationPage,
  Decision,
  Mention,
  Permissions,
  Seat,
} from '../../shared/contract/channel.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Project } from '../project/project.ts';
import type { Camera } from '../tools/tool.ts';
import type { Room } from './access.ts';
import { AgentCalls } from './agent-calls.ts';
import { addAttachment, attachmentsOf } from './attachments.ts';
import { endChannel, keepAlive, openChannel, startChannel, type Channel } from './codes.ts';
import { shownCommand, type CommandRow } from './commands.ts';
import { MAIL } from './deliveries.ts';
import { Gate } from './gate.ts';
import { findMentions } from './mentions.ts';
import { pageBefore } from './pages.ts';
import { permissionsOf, savePermissions } from './permissions.ts';
import { Presence } from './presence.ts';
import { resumePrompt, startPrompt } from './prompts.ts';
import { editQueued, queueCommand, reorderQueued, type Draft } from './queue.ts';
import { revokeSeats } from './revoking.ts';
import { seatById, seatsOf, type Caller } from './seats.ts';
import * as steering from './steering.ts';
import { Store } from './store.ts';
import { approvalsOf } from './writes.ts';

export type { Caller };

export interface ChannelOptions {
  /** How long a poll, or a write that needs approval, is held. Clients give up at 60 seconds. */
  holdMs?: number;
  /** How long after its last call an agent counts as silent. */
  silenceMs?: number;
  /** Takes pictures of the stage, where there is a window to draw it in. */
  camera?: Camera;
}

/** Every project's channel. The writer's methods act on the open project, and throw `Refusal`. */
export class Channels extends EventEmitter<{ update: [ChannelUpdate] }> {
  readonly #store: Store;
  readonly #room: Room;
  readonly #gate: Gate;
  readonly #presence: Presence;
  readonly #agents: AgentCalls;
  readonly #holdMs: number;
  readonly #held = new Set<AbortController>();

  constructor(db: Database, { holdMs = 45_000, silenceMs = 120_000, camera }: ChannelOptions = {}) {
    super();
    this.#holdMs = holdMs;
    this.#store = new Store(db, (projectId, update) => {
      if (projectId === this.#room.project?.id) this.emit('update', update);
    });
    this.#room = { store: this.#store, project: undefined };
    this.#gate = new Gate(this.#room);
    this.#presence = new Presence(silenceMs, (state) => {
      this.#publishSeats();
      // Commands addressed to a seat that was left may now go to its client's newer one.
      if (state === 'silent') this.#store.ring(MAIL);
    });
    this.#agents = new AgentCalls(this.#room, this.#gate, this.#presence, camera);
  }

  /** Says which project is open, if any. Call it before closing the one that was. */
  setProject(project: Project | undefined): void {
    this.#room.project = project;
    this.#store.ring(MAIL);
  }

  state(): ChannelState {
    return {
      open: this.#channel() !== undefined,
      permissions: permissionsOf(this.#store, this.#projectId),
      seats: this.#seats(),
      approvals: approvalsOf(this.#store, this.#projectId),
    };
  }

  conversation(before?: number): ConversationPage {
    return pageBefore(this.#store, this.#projectId, before);
  }

  /** Opens a channel unless one is open, and returns its start prompt. `address` is the MCP server's URL. */
  invite(address: string): string {
    return startPrompt(this.#liveChannel().code, address);
  }

  setPermissions(permissions: Permissions): void {
    savePermissions(this.#store, this.#projectId, permissions);
    this.#store.ring(MAIL);
  }

  /** Queues a command, even before an agent is invited. `to` is the one seat that may take it. */
  send(text: string, context: Context, to?: number | null): Command {
    const channel = this.#channel();
    if (channel) keepAlive(this.#store, channel);
    return shownCommand(queueCommand(this.#store, this.#projectId, { text, context, to }));
  }

  edit(commandId: string, changes: Partial<Draft>): void {
    editQueued(this.#store, this.#projectId, commandId, changes);
  }

  reorder(commandId: string, before: string | null): void {
    reorderQueued(this.#store, this.#projectId, commandId, before);
  }

  mentions(prefix: string): Promise<Mention[]> {
    return findMentions(this.#project, prefix);
  }

  attach(name: string, bytes: Uint8Array): Promise<Attachment> {
    return addAttachment(this.#store, this.#projectId, name, bytes);
  }

  attachmentBytes(id: string): Uint8Array {
    return attachmentsOf(this.#store, this.#projectId)(id);
  }

  answer(commandId: string, text: string): void {
    steering.answer(this.#store, this.#projectId, commandId, text);
  }

  cancel(commandId: string): void {
    steering.cancel(this.#store, this.#projectId, commandId);
  }

  /** A prompt that lets the silent agent's client take its command up again, in any chat. */
  resumePrompt(commandId: string, address: string): string {
    return resumePrompt(this.#liveChannel().code, this.#claimedCommand(commandId).id, address);
  }

  /** The id of the client that holds a command. */
  clientOf(commandId: string): string {
    return seatById(this.#store, this.#claimedCommand(commandId).seatId!).clientId;
  }

  handOn(commandId: string): void {
    steering.handOn(this.#store, this.#projectId, commandId);
  }

  async decide(decision: Decision): Promise<void> {
    await this.#gate.decide(this.#projectId, decision);
  }

  incomingAsset(approvalId: number, file: string): Promise<Uint8Array | undefined> {
    return this.#gate.incoming(this.#projectId, approvalId, file);
  }

  end(): void {
    const channel = this.#channel();
    if (channel) endChannel(this.#store, channel, 'You ended the channel.');
  }

  /** For a client that was signed out: its polls end, its approvals are void and its commands wait to be handed on. */
  revokeClient(clientId: string): void {
    revokeSeats(this.#store, clientId);
    this.#publishSeats();
  }

  /** The agent's side. Never throws: bad arguments and unknown tools are refusals. */
  async call(name: string, args: unknown, caller: Caller): Promise<CallToolResult> {
    const { signal } = caller;
    const held = new AbortController();
    const timer = setTimeout(() => held.abort(), this.#holdMs);
    this.#held.add(held);
    try {
      return await this.#agents.call(name, args, caller, signal ? AbortSignal.any([signal, held.signal]) : held.signal);
    } finally {
      clearTimeout(timer);
      this.#held.delete(held);
    }
  }

  /** At quit, before the database closes. Lets go of waiting calls; channels stay open. */
  close(): void {
    this.#room.project = undefined;
    for (const held of this.#held) held.abort();
    this.#store.ring(MAIL);
    this.#presence.close();
  }

  get #project(): Project {
    if (!this.#room.project) throw new Refusal('Open a project first.');
    return this.#room.project;
  }

  get #projectId(): number {
    return this.#project.id;
  }

  #channel(): Channel | undefined {
    return openChannel(this.#store, this.#projectId);
  }

  #liveChannel(): Channel {
    const channel = this.#channel() ?? startChannel(this.#store, this.#projectId);
    keepAlive(this.#store, channel);
    return channel;
  }

  #seats(): Seat[] {
    const channel = this.#channel();
    const seats = channel ? seatsOf(this.#store, channel) : [];
    return seats
      .filter((seat) => !this.#presence.isLeft(seat))
      .map(({ id, agent }) => ({ id, agent, presence: this.#presence.of(id) }));
  }

  #publishSeats(): void {
    if (this.#room.project) this.emit('update', { type: 'state', state: { seats: this.#seats() } });
  }

  #claimedCommand(id: string): CommandRow {
    return steering.claimedCommand(this.#store, this.#projectId, id);
  }
}
