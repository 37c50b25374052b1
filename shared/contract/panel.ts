import { z } from 'zod';
import {
  type Attachment,
  type ChannelState,
  type ChannelUpdate,
  contextSchema,
  type ConversationPage,
  decisionSchema,
  type Mention,
  messageSchema,
  permissionsSchema,
} from './channel.ts';
import { request } from './request.ts';

const id = z.string().max(100);
const command = z.object({ commandId: id });
/** A seat's id, or null for whichever agent is free. */
const addressee = z.int().nullable().optional();

export const panelRequests = {
  /** Answered by a `channel` event, so that it takes its place in order among the updates. */
  watchChannel: request()(z.void()),
  earlierEvents: request<ConversationPage>()(z.object({ before: z.int() })),
  setPermissions: request()(permissionsSchema),
  endChannel: request()(z.void()),
  sendCommand: request()(z.object({ text: messageSchema, context: contextSchema, to: addressee })),
  /** Changes what is given and keeps the rest. Refused once an agent has taken the command. */
  editCommand: request()(
    command.extend({ text: messageSchema.optional(), context: contextSchema.optional(), to: addressee }),
  ),
  /** Puts a queued command just before another, or with null last. Refused once an agent has taken it. */
  reorderCommand: request()(command.extend({ before: id.nullable() })),
  /** The best few matches for what was typed after an @. */
  findMentions: request<Mention[]>()(z.object({ prefix: z.string().max(400) })),
  /** Keeps a picture or audio, for a command's `context.attachments`. Refuses anything else. */
  attach: request<Attachment>()(z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) })),
  attachmentBytes: request<Uint8Array>()(z.object({ id })),
  answerQuestion: request()(command.extend({ text: messageSchema })),
  cancelCommand: request()(command),
  handOnCommand: request()(command),
  resumePrompt: request<string>()(command),
  /** The picture or audio that an approval would put in `file`, as a data URL. */
  incomingAsset: request<string | undefined>()(z.object({ approval: z.int(), file: z.string() })),
  decideApproval: request()(decisionSchema),
};

export interface PanelEvents {
  channel: { state: ChannelState; conversation: ConversationPage };
  channelUpdate: ChannelUpdate;
}
