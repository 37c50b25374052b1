import type { panelRequests } from '../../shared/contract/panel.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { signInRequests } from '../../shared/contract/sign-in.ts';
import { Channels } from '../channel/channels.ts';
import { startServer } from '../mcp/server.ts';
import { listTools } from '../tools/catalogue.ts';
import type { Desk } from './desk.ts';

/** Starts the channel and the server that agents reach it by. Without the server, the rest of the app still works. */
export function panelHandlers(desk: Desk): Handlers<typeof panelRequests & typeof signInRequests> {
  const channels = new Channels(desk.db);
  channels.on('update', (update) => desk.push('channelUpdate', update));
  desk.on('project', (project) => channels.setProject(project));

  const starting = startServer(desk.db, { list: listTools, call: (...call) => channels.call(...call) });
  const running = starting.catch((error: Error) => desk.notify(error.message));
  void running.then((server) => server?.signIns.on('change', (waiting) => desk.push('signIns', waiting)));
  desk.window.once('closed', () => {
    channels.close();
    void running.then((server) => server?.close());
  });

  return {
    watchSignIns: async () => desk.push('signIns', (await running)?.signIns.waiting() ?? []),
    decideSignIn: async ({ id, connect }) => (await starting).signIns.decide(id, connect),
    watchChannel() {
      if (desk.current) desk.push('channel', { state: channels.state(), conversation: channels.conversation() });
    },
    earlierEvents: ({ before }) => channels.conversation(before),
    async invite() {
      const { address } = await starting;
      return { address, prompt: channels.invite(address) };
    },
    setPermissions: (permissions) => channels.setPermissions(permissions),
    endChannel: () => channels.end(),
    sendCommand: ({ text, context }) => void channels.send(text, context),
    answerQuestion: ({ commandId, text }) => channels.answer(commandId, text),
    cancelCommand: ({ commandId }) => channels.cancel(commandId),
    handOnCommand: ({ commandId }) => channels.handOn(commandId),
    resumePrompt: async ({ commandId }) => channels.resumePrompt(commandId, (await starting).address),
    decideApproval: (decision) => channels.decide(decision),
  };
}
