import mime from 'mime';
import type { panelRequests } from '../../shared/contract/panel.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Desk } from './desk.ts';
import { serverOf } from './connections-requests.ts';
import { notifyOfDecisions } from './notifications.ts';

export function panelHandlers(desk: Desk): Handlers<typeof panelRequests> {
  void desk.agents.then(({ channels }) => channels.on('update', (update) => desk.push('channelUpdate', update)));
  void desk.agents.then((agents) => notifyOfDecisions(desk.window, agents));

  const channels = async () => (await desk.agents).channels;

  return {
    async watchChannel() {
      const watched = await channels();
      if (desk.current) desk.push('channel', { state: watched.state(), conversation: watched.conversation() });
    },
    earlierEvents: async ({ before }) => (await channels()).conversation(before),
    setPermissions: async (permissions) => (await channels()).setPermissions(permissions),
    endChannel: async () => (await channels()).end(),
    sendCommand: async ({ text, context, to }) => void (await channels()).send(text, context, to),
    editCommand: async ({ commandId, ...changes }) => (await channels()).edit(commandId, changes),
    reorderCommand: async ({ commandId, before }) => (await channels()).reorder(commandId, before),
    findMentions: async ({ prefix }) => (await channels()).mentions(prefix),
    attach: async ({ name, bytes }) => (await channels()).attach(name, bytes),
    attachmentBytes: async ({ id }) => (await channels()).attachmentBytes(id),
    answerQuestion: async ({ commandId, text }) => (await channels()).answer(commandId, text),
    cancelCommand: async ({ commandId }) => (await channels()).cancel(commandId),
    handOnCommand: async ({ commandId }) => (await channels()).handOn(commandId),
    async resumePrompt({ commandId }) {
      const [watched, server] = [await channels(), await serverOf(desk)];
      const clientId = watched.clientOf(commandId);
      const isPublic = server.clients.list().some((client) => client.id === clientId && client.isPublic);
      return watched.resumePrompt(commandId, (isPublic && server.publicAddress) || server.address);
    },
    async incomingAsset({ approval, file }) {
      const bytes = await (await channels()).incomingAsset(approval, file);
      return bytes && `data:${mime.getType(file)};base64,${Buffer.from(bytes).toString('base64')}`;
    },
    decideApproval: async (decision) => (await channels()).decide(decision),
  };
}
