import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
  type ListToolsResult,
} from '@modelcontextprotocol/sdk/types.js';
import about from '../../../package.json' with { type: 'json' };
import { Refusal } from '../../../shared/refusal.ts';
import { listTools } from '../../tools/catalogue.ts';
import { toolResult } from '../../tools/results.ts';
import { chosenPort } from '../chosen-port.ts';
import { AppLink } from './app-link.ts';

const LIST_MS = 500;
/** Above what the app takes, so that a call that is too large gets the app's refusal. */
const MAX_MESSAGE_BYTES = 64 * 2 ** 20;

/** Serves MCP on stdio and passes each tool call on to the running app. Ends when its input does. */
export async function serveBridge(): Promise<void> {
  const address = `http://127.0.0.1:${chosenPort()}/mcp`;
  const server = new Server(
    { name: 'greenroom', title: 'Greenroom', version: about.version },
    { capabilities: { tools: {} } },
  );
  let link: AppLink | undefined;
  const app = () => {
    const client = server.getClientVersion();
    return (link ??= new AppLink(address, client?.title || client?.name || 'Unnamed client'));
  };

  // The app may be newer than an installed bundle, so its list comes first. Listing never asks for a sign-in.
  server.setRequestHandler(ListToolsRequestSchema, async () => {
    const live = app().request('tools/list', {}, AbortSignal.timeout(LIST_MS));
    return ((await live.catch(() => undefined)) as ListToolsResult | undefined) ?? { tools: listTools() };
  });
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    try {
      return (await app().call({ name: params.name, arguments: params.arguments }, signal)) as CallToolResult;
    } catch (error) {
      if (error instanceof Refusal) return toolResult({ status: 'error', message: error.message });
      throw error;
    }
  });

  // Closing aborts the calls that are held, so that the app sees the agent go.
  process.stdin.once('end', () => void server.close());
  await server.connect(new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MAX_MESSAGE_BYTES }));
}
