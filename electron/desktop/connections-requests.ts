import type { connectionsRequests } from '../../shared/contract/connections.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { signInRequests } from '../../shared/contract/sign-in.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { AgentServer } from '../mcp/server.ts';
import type { Desk } from './desk.ts';

export async function serverOf(desk: Desk): Promise<AgentServer> {
  const agents = await desk.agents;
  if (!agents.server) throw new Refusal(agents.trouble);
  return agents.server;
}

export function connectionsHandlers(desk: Desk): Handlers<typeof connectionsRequests & typeof signInRequests> {
  void desk.agents.then(({ server }) => server?.signIns.on('change', (waiting) => desk.push('signIns', waiting)));

  return {
    watchSignIns: async () => desk.push('signIns', (await desk.agents).server?.signIns.waiting() ?? []),
    decideSignIn: async ({ id, connect }) => (await serverOf(desk)).signIns.decide(id, connect),
  };
}
