import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { Refusal } from '../../shared/refusal.ts';
import { toolNamed } from '../tools/catalogue.ts';
import { toolResult, untrusted, type Output } from '../tools/results.ts';
import {
  parseArguments,
  type Camera,
  type Mailbox,
  type ReadTool,
  type Resolution,
  type WriteArguments,
} from '../tools/tool.ts';
import { projectFor, requireChannel, type Room } from './access.ts';
import { attachmentsOf } from './attachments.ts';
import { Doorman, keepAlive } from './codes.ts';
import { heldCommand, markWorking } from './commands.ts';
import { newSlot, saveEvent, showEvent } from './conversation.ts';
import { Endings } from './endings.ts';
import type { Gate } from './gate.ts';
import { poll } from './inbox.ts';
import { join } from './joining.ts';
import { refusalOf, toolEvent } from './outcomes.ts';
import { permissionsOf } from './permissions.ts';
import type { Presence } from './presence.ts';
import { report } from './reports.ts';
import { channelOf, findSeat, markInUse, seatBySecret, type Caller, type Client, type SeatRow } from './seats.ts';

/** The agent's side of the channel. Every tool call comes through here, and every write goes on through the gate. */
export class AgentCalls {
  readonly #room: Room;
  readonly #gate: Gate;
  readonly #presence: Presence;
  readonly #doorman: Doorman;
  readonly #endings: Endings;
  readonly #camera: Camera | undefined;

  constructor(room: Room, gate: Gate, presence: Presence, camera?: Camera) {
    this.#room = room;
    this.#gate = gate;
    this.#presence = presence;
    this.#camera = camera;
    this.#doorman = new Doorman(room.store);
    this.#endings = new Endings(room);
  }

  /** `held` aborts when the call may wait no longer. */
  async call(name: string, given: unknown, client: Caller, held: AbortSignal): Promise<CallToolResult> {
    const result = toolResult(await this.#run(name, given, client, held).catch(refusalOf));
    const { store, project } = this.#room;
    const secret = secretIn(given);
    // A call that outlived the project may have outlived the database too.
    const seat = project && secret !== undefined && seatBySecret(store, secret, client);
    if (!seat || !channelOf(store, seat)) return result;
    // Clients show no model `_meta`, so a runner learns of a change at no cost to the others.
    return { ...result, _meta: { 'greenroom/permissions': permissionsOf(store, seat.projectId) } };
  }

  async #run(name: string, given: unknown, client: Caller, held: AbortSignal): Promise<Output> {
    const tool = toolNamed(name);
    if ('talk' in tool) return tool.talk(parseArguments(tool, given), this.#mailbox(client, held));

    const secret = secretIn(given);
    if (secret === undefined) throw new Refusal(`${name} needs the seat that join_builder_channel gave you.`);
    const { store } = this.#room;
    const seat = this.#heardFrom(secret, client);
    requireChannel(store, seat);
    const command = heldCommand(store, seat.id);
    markWorking(store, command);
    const slot = newSlot(store, { projectId: seat.projectId, commandId: command?.id ?? null, agent: seat.agent });

    let label = name;
    let output: Output;
    try {
      const { seat: _, ...args } = parseArguments(tool, given);
      label = tool.label(args);
      if ('plan' in tool || 'publishes' in tool) {
        return await this.#gate.write(tool, args as WriteArguments, seat, slot, held);
      }
      if ('stage' in tool) return await this.#gate.stage(tool, args, seat, slot);
      if ('resolves' in tool) return await this.#gate.resolve(args as Resolution, seat, held);
      showEvent(store, slot, { type: 'tool', tool: name, label, status: 'running' });
      output = await this.#read(tool, args, seat, slot.commandId);
    } catch (error) {
      output = refusalOf(error);
    }
    store.unsynced(() => saveEvent(store, slot, toolEvent(name, label, output)));
    return output;
  }

  async #read(tool: ReadTool, args: Output, seat: SeatRow, commandId: string | null): Promise<Output> {
    const project = projectFor(this.#room, seat);
    project.settle();
    const sitting = {
      seatId: seat.id,
      channelId: seat.channelId,
      commandId,
      ended: this.#endings.of(seat),
      camera: this.#camera,
    };
    const output = await tool.read(args, project, attachmentsOf(this.#room.store, project.id), sitting);
    projectFor(this.#room, seat);
    return tool.trusted ? output : untrusted(output);
  }

  #mailbox(client: Caller, held: AbortSignal): Mailbox {
    const { store } = this.#room;
    return {
      join: (code, resume) => {
        const channel = this.#doorman.admit(code, client.clientId);
        const { seat, output } = join(this.#room, channel, client, resume);
        keepAlive(store, channel);
        this.#presence.welcome(seat.id);
        return output;
      },
      wait: async (secret, cursor) => {
        const stopListening = this.#presence.listen(this.#seatOf(secret, client).id);
        let mail: Output | undefined;
        try {
          return (mail = await poll(this.#room, this.#presence, () => findSeat(store, secret, client), cursor, held));
        } finally {
          const isGone = client.signal?.aborted || mail?.status === 'ended';
          stopListening(isGone ? 'silent' : mail?.status === 'idle' ? 'listening' : 'working');
        }
      },
      report: (secret, event) => report(store, this.#heardFrom(secret, client), event),
    };
  }

  #heardFrom(secret: string, client: Client): SeatRow {
    const seat = this.#seatOf(secret, client);
    this.#presence.mark(seat.id, 'working');
    return seat;
  }

  #seatOf(secret: string, client: Client): SeatRow {
    const { store } = this.#room;
    const seat = findSeat(store, secret, client);
    const channel = channelOf(store, seat);
    if (channel) keepAlive(store, channel);
    markInUse(store, seat);
    return seat;
  }
}

function secretIn(given: unknown): string | undefined {
  const secret = (given as { seat?: unknown } | undefined)?.seat;
  return typeof secret === 'string' ? secret : undefined;
}
