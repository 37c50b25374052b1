import type { connectionsRequests } from '../../shared/contract/connections.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { signInRequests } from '../../shared/contract/sign-in.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { AgentServer } from '../mcp/server.ts';
import { bridgeCommand, RUNNER_COMMAND, saveBundle } from './bridge-files.ts';
import type { Desk } from './desk.ts';

async function serving(desk: Desk) {
  const agents = await desk.agents;
  if (!agents.server) throw new Refusal(agents.trouble);
  return agents;
}

export async function serverOf(desk: Desk): Promise<AgentServer> {
  return (await serving(desk)).server;
}

export function connectionsHandlers(desk: Desk): Handlers<typeof connectionsRequests & typeof signInRequests> {
  async function describe(): Promise<void> {
    const { server, publicAddress } = await serving(desk);
    desk.push('connections', {
      address: server.address,
      bridge: bridgeCommand(server.address),
      runner: RUNNER_COMMAND,
      public: publicAddress.state,
      clients: server.clients.list(),
    });
  }

  void desk.agents.then((agents) => {
    if (!agents.server) return;
    agents.server.signIns.on('change', (waiting) => desk.push('signIns', waiting));
    agents.server.clients.on('change', () => void describe());
    agents.publicAddress.on('change', () => void describe());
  });

  return {
    watchSignIns: async () => desk.push('signIns', (await desk.agents).server?.signIns.waiting() ?? []),
    decideSignIn: async ({ id, connect }) => (await serverOf(desk)).signIns.decide(id, connect),
    watchConnections: describe,
    async startPrompt({ isPublic }) {
      const { server, channels } = await serving(desk);
      const address = isPublic ? server.publicAddress : server.address;
      if (!address) throw new Refusal('Turn on a public address in the settings first.');
      return channels.invite(address);
    },
    async saveBundle() {
      const file = await saveBundle(desk.window);
      if (file) desk.notify(`Saved ${file}. Open it with Claude Desktop.`, 'info');
    },
    async revokeClient({ id }) {
      const { server, channels } = await serving(desk);
      server.clients.revoke(id);
      channels.revokeClient(id);
    },
    setPublicAddress: async (setting) => (await serving(desk)).publicAddress.set(setting),
  };
}
