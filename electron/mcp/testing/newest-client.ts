import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { onTestFinished } from 'vitest';

/** A real client that speaks only revision 2026-07-28, with the token of an agent that has signed in. */
export async function newestClient(address, agent, fetch?) {
  const client = new Client({ name: 'Newest', version: '1' }, { versionNegotiation: { mode: { pin: '2026-07-28' } } });
  const authProvider = { token: async () => agent.credentials.tokens.access_token };
  await client.connect(new StreamableHTTPClientTransport(new URL(address), { authProvider, fetch }));
  onTestFinished(() => client.close());
  return client;
}
