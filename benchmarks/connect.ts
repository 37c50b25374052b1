import type { Channels } from '../electron/channel/channels.ts';
import { startServer, type AgentServer } from '../electron/mcp/server.ts';
import type { Database } from '../electron/storage/database.ts';
import { listTools } from '../electron/tools/catalogue.ts';

type Reply = Promise<{ status?: string; isError?: boolean; diagnostics?: unknown[] }>;

interface Agent {
  join(prompt: string): Reply;
  wait(): Reply;
  call(tool: string, input: object): Reply;
  work(tool: string, input: object): Reply;
  report(type: string, text: string, summary: object): Reply;
  close(): Promise<void>;
}

// The tests' agent has no types, so it is loaded where the type checker does not follow.
const TEST_AGENT = new URL('../e2e/testing/agent.ts', import.meta.url).href;

/** Serves the channel over HTTP, to a real client that has signed in and joined. */
export async function connect(db: Database, channels: Channels): Promise<{ server: AgentServer; agent: Agent }> {
  const { signIn } = await import(TEST_AGENT);
  const server = await startServer(db, { list: listTools, call: channels.call.bind(channels) }, 0);
  const agent: Agent = await signIn(server.address, () => server.signIns.decide(server.signIns.waiting()[0]!.id, true));
  await agent.join(channels.invite(server.address));
  return { server, agent };
}
