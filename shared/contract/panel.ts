import { z } from 'zod';
import {
  type ChannelState,
  type ChannelUpdate,
  contextSchema,
  type ConversationPage,
  decisionSchema,
  messageSchema,
  permissionsSchema,
} from './channel.ts';
import { request } from './request.ts';

export interface Invitation {
  prompt: string;
  address: string;
}

const command = z.object({ commandId: z.string().max(100) });

export const panelRequests = {
  /** Answered by a `channel` event, so that it takes its place in order among the updates. */
  watchChannel: request()(z.void()),
  earlierEvents: request<ConversationPage>()(z.object({ before: z.int() })),
  invite: request<Invitation>()(z.void()),
  setPermissions: request()(permissionsSchema),
  endChannel: request()(z.void()),
  sendCommand: request()(z.object({ text: messageSchema, context: contextSchema })),
  answerQuestion: request()(command.extend({ text: messageSchema })),
  cancelCommand: request()(command),
  handOnCommand: request()(command),
  resumePrompt: request<string>()(command),
  decideApproval: request()(decisionSchema),
};

export interface PanelEvents {
  channel: { state: ChannelState; conversation: ConversationPage };
  channelUpdate: ChannelUpdate;
}
