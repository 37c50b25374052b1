import type { panelRequests } from '../../shared/contract/panel.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { signInRequests } from '../../shared/contract/sign-in.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Desk } from './desk.ts';

export function panelHandlers(desk: Desk): Handlers<typeof panelRequests & typeof signInRequests> {
  void desk.agents.then(({ channels, server }) => {
    channels.on('update', (update) => desk.push('channelUpdate', update));
    server?.signIns.on('change', (waiting) => desk.push('signIns', waiting));
  });

  const channels = async () => (await desk.agents).channels;
  async function server() {
    const agents = await desk.agents;
    if (!agents.server) throw new Refusal(agents.trouble);
    return agents.server;
  }

  return {
    watchSignIns: async () => desk.push('signIns', (await desk.agents).server?.signIns.waiting() ?? []),
    decideSignIn: async ({ id, connect }) => (await server()).signIns.decide(id, connect),
    async watchChannel() {
      const watched = await channels();
      if (desk.current) desk.push('channel', { state: watched.state(), conversation: watched.conversation() });
    },
    earlierEvents: async ({ before }) => (await channels()).conversation(before),
    async invite() {
      const { address } = await server();
      return { address, prompt: (await channels()).invite(address) };
    },
    setPermissions: async (permissions) => (await channels()).setPermissions(permissions),
    endChannel: async () => (await channels()).end(),
    sendCommand: async ({ text, context }) => void (await channels()).send(text, context),
    answerQuestion: async ({ commandId, text }) => (await channels()).answer(commandId, text),
    cancelCommand: async ({ commandId }) => (await channels()).cancel(commandId),
    handOnCommand: async ({ commandId }) => (await channels()).handOn(commandId),
    resumePrompt: async ({ commandId }) => (await channels()).resumePrompt(commandId, (await server()).address),
    decideApproval: async (decision) => (await channels()).decide(decision),
  };
}
