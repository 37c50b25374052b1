import { EventEmitter } from 'node:events';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { Database } from 'better-sqlite3';
import type {
  ChannelState,
  ChannelUpdate,
  Command,
  Context,
  ConversationPage,
  Decision,
  Permissions,
} from '../../shared/contract/channel.ts';
import type { Project } from '../project/project.ts';

export interface Caller {
  clientId: string;
  clientName: string;
  /** Aborted when the client hangs up. */
  signal?: AbortSignal;
}

export interface ChannelOptions {
  /** How long a poll, or a write that needs approval, is held. 45 seconds by default. */
  holdMs?: number;
}

/** The writer's methods act on the open project, and throw `Refusal`. `tools/list` is `listTools()` in ../tools/catalogue.ts. */
export declare class Channels extends EventEmitter<{ update: [ChannelUpdate] }> {
  constructor(db: Database, options?: ChannelOptions);
  /** Says which project is open, if any. Call it before closing the one that was. */
  setProject(project: Project | undefined): void;
  state(): ChannelState;
  /** The latest events, or those before an event's id. */
  conversation(before?: number): ConversationPage;
  /** Opens a channel unless one is open, and returns its start prompt. `address` is the MCP server's URL. */
  invite(address: string): string;
  setPermissions(permissions: Permissions): void;
  /** Queues a command, even before an agent is invited. */
  send(text: string, context: Context): Command;
  answer(commandId: string, text: string): void;
  cancel(commandId: string): void;
  /** A prompt that lets the silent agent's client take its command up again, in any chat. */
  resumePrompt(commandId: string, address: string): string;
  /** Takes a command from its agent and puts it back in the queue. */
  handOn(commandId: string): void;
  decide(decision: Decision): Promise<void>;
  end(): void;
  /** The agent's side. Never throws: bad arguments and unknown tools are refusals. */
  call(name: string, args: unknown, caller: Caller): Promise<CallToolResult>;
  /** At quit, before the database closes. Lets go of waiting calls; channels stay open. */
  close(): void;
}
