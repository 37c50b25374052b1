import { z } from 'zod';
import { runRecordSchema } from '../runner/record.ts';

export const SCOPES = ['read', 'edit', 'media', 'publish', 'delete'] as const;
export type Scope = (typeof SCOPES)[number];

export const SCOPE_LABELS: Record<Scope, string> = {
  read: 'Read',
  edit: 'Edit content',
  media: 'Media and audio',
  publish: 'Publish',
  delete: 'Delete',
};

export const ASK_LABELS = { never: 'Never', risky: 'For publish and delete', always: 'For every change' };

export const permissionsSchema = z.object({
  scopes: z.record(z.enum(SCOPES), z.boolean()),
  ask: z.enum(['never', 'risky', 'always']),
});
export type Permissions = z.infer<typeof permissionsSchema>;

export const DEFAULT_PERMISSIONS: Permissions = {
  scopes: { read: true, edit: true, media: true, publish: false, delete: false },
  ask: 'risky',
};

export const MAX_MESSAGE_LENGTH = 6000;
export const messageSchema = z.string().trim().min(1).max(MAX_MESSAGE_LENGTH);

const lineNumber = z.int().min(1);

export const MAX_MENTIONS = 12;
export const MAX_ATTACHMENTS = 6;
export const MAX_ATTACHMENT_MB = 20;

/** Something of the story that the writer named with @. `name` is what a script calls it, and `file` where it is. */
const mentionSchema = z.object({
  kind: z.enum(['scene', 'character', 'asset']),
  name: z.string().max(400),
  file: z.string().max(1000),
});
export type Mention = z.infer<typeof mentionSchema>;

/** A picture or audio that the writer dropped or pasted. `size` is in bytes. */
const attachmentSchema = z.object({
  id: z.string().max(100),
  name: z.string().max(100),
  mimeType: z.string().max(100),
  size: z.int(),
});
export type Attachment = z.infer<typeof attachmentSchema>;

/** Where the writer was when they sent a command. Lines count from 1. */
export const contextSchema = z.object({
  /** The open tab, such as "Script". */
  page: z.string().max(100).optional(),
  file: z.string().max(1000).optional(),
  scene: z.string().max(1000).optional(),
  /** The caret's line. */
  line: lineNumber.optional(),
  /** `text` may be of any length: `contextToSend` keeps its start. */
  selection: z.object({ fromLine: lineNumber, toLine: lineNumber, text: z.string() }).optional(),
  mentions: z.array(mentionSchema).max(MAX_MENTIONS).optional(),
  attachments: z.array(attachmentSchema).max(MAX_ATTACHMENTS).optional(),
});
export type Context = z.infer<typeof contextSchema>;

const summaryList = z.array(z.string().max(500)).max(50).optional();

/** The agent's own account of a command. The app's record is the `changes` of its tool events. */
export const summarySchema = z.object({
  status: z.enum(['done', 'partial', 'failed']),
  outcome: z.string().trim().min(1).max(2000),
  changed: summaryList,
  checks: summaryList,
  links: summaryList,
  /** A runner adds it, so no model is told of it. A faulty one is dropped, and the result stands. */
  run: runRecordSchema.optional().catch(undefined),
});
export type Summary = z.infer<typeof summarySchema>;

export type CommandState =
  'queued' | 'claimed' | 'working' | 'waiting-for-answer' | 'waiting-for-approval' | 'done' | 'failed' | 'cancelled';

export function isOpen(state: CommandState): boolean {
  return state !== 'done' && state !== 'failed' && state !== 'cancelled';
}

export interface Command {
  id: string;
  text: string;
  context: Context;
  state: CommandState;
  /** True for the task that gathers what an agent changes outside any command. The app wrote its text. */
  own: boolean;
  /** The seat that claimed it, and that agent's name. */
  seatId: number | null;
  agent: string | null;
  /** The queue is the `queued` commands, lowest place first. */
  place: number;
  /**
   * The one agent that may take it. If that seat falls silent and its client joins again, the new seat may.
   * If the agent is gone, the command waits until the writer addresses it anew.
   */
  to: { seatId: number; agent: string } | null;
}

export interface Seat {
  id: number;
  /** The client's name, as it gave it. */
  agent: string;
  /** `listening` while a poll waits, `working` for a while after any other call. */
  presence: 'listening' | 'working' | 'silent';
}

/** What a change does to one file, in shown text. Lines count from 1, in the text before. */
export interface FileDiff {
  file: string;
  action: 'create' | 'edit' | 'rename' | 'delete';
  /** The old path of a rename. */
  from?: string;
  /** Empty for assets. */
  hunks: { line: number; removed: string[]; added: string[] }[];
}

/** A change that waits for "Allow once" or "Reject". */
export interface Approval {
  id: number;
  commandId: string;
  agent: string;
  tool: string;
  /** The exact action, in the writer's words. */
  label: string;
  scopes: Scope[];
  diff: FileDiff[];
  /** Allowing it also lets the agent go on with a task of its own, under the usual permissions. */
  startsTask: boolean;
}

export const decisionSchema = z.object({ id: z.int(), allow: z.boolean(), note: messageSchema.optional() });
export type Decision = z.infer<typeof decisionSchema>;

export type ToolStatus = 'running' | 'pending' | 'done' | 'error' | 'blocked' | 'rejected' | 'conflict';

export type EventBody =
  /** Where a command stands in the conversation. Its text and state are in its `Command`. */
  | { type: 'command' }
  /** `answer` is the writer's, `notice` the app's. */
  | { type: 'status' | 'answer' | 'notice'; text: string }
  | { type: 'question'; text: string; options: string[] }
  | { type: 'result' | 'error'; text: string; summary: Summary }
  /** `text` says why it did not succeed. `changes` and `version` are the app's record of a write that landed. */
  | {
      type: 'tool';
      tool: string;
      label: string;
      status: ToolStatus;
      text?: string;
      changes?: FileDiff[];
      version?: number;
    };

/** One row of the conversation. Ids grow with time. A tool's event is sent again, under its id, as its status moves. */
export type ChannelEvent = EventBody & { id: number; at: number; commandId: string | null; agent: string | null };

/** A run of events, oldest first, with the commands that they belong to. The latest page also has every open command. */
export interface ConversationPage {
  events: ChannelEvent[];
  commands: Command[];
  /** Whether there are events before these. */
  more: boolean;
}

export interface ChannelState {
  permissions: Permissions;
  /** Whether a channel is open: invited, and neither ended nor expired. */
  open: boolean;
  /** Without revoked seats, and silent ones whose client has joined again. A command whose seat is not here has a silent agent. */
  seats: Seat[];
  /** Only those that still wait. */
  approvals: Approval[];
}

/** What changed in the open project's channel: merge `state`, and add or replace a command or an event by its id. */
export type ChannelUpdate =
  | { type: 'state'; state: Partial<ChannelState> }
  | { type: 'command'; command: Command }
  | { type: 'event'; event: ChannelEvent };
