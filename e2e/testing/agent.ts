import { setTimeout as pause } from 'node:timers/promises';
import { auth, type OAuthClientProvider } from '@modelcontextprotocol/sdk/client/auth.js';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { RequestOptions } from '@modelcontextprotocol/sdk/shared/protocol.js';

// The benchmarks use this file too, so unlike other test code it has types.
// oxlint-disable-next-line typescript/no-explicit-any -- a tool's result is JSON that callers read freely
type Fields = Record<string, any>;
type Decide = (number: string) => unknown;

/** Nothing listens here: the agent reads the code from the redirect and does not follow it. */
export const REDIRECT = 'http://127.0.0.1/callback';

/**
 * Signs a real MCP client in by OAuth. `decide` plays the writer, and is given the number on the wait page.
 * Rejects with the OAuth error if they deny it.
 */
export async function signIn(address: string, decide: Decide, name = 'Test agent') {
  const saved: Fields = {};
  const authProvider: OAuthClientProvider = {
    redirectUrl: REDIRECT,
    clientMetadata: { client_name: name, redirect_uris: [REDIRECT], token_endpoint_auth_method: 'none' },
    clientInformation: () => saved.client,
    saveClientInformation: (client) => void (saved.client = client),
    tokens: () => saved.tokens,
    saveTokens: (tokens) => void (saved.tokens = tokens),
    codeVerifier: () => saved.verifier,
    saveCodeVerifier: (verifier) => void (saved.verifier = verifier),
    redirectToAuthorization: async (url) => void (saved.code = await browse(url, decide)),
  };
  await auth(authProvider, { serverUrl: address });
  await auth(authProvider, { serverUrl: address, authorizationCode: saved.code });
  const client = new Client({ name, version: '1.0.0' });
  await client.connect(new StreamableHTTPClientTransport(new URL(address), { authProvider }));
  return new Agent(client, saved);
}

/** Does what a browser does with an authorization URL, and returns the code. */
export async function browse(url: string | URL, decide: Decide) {
  const waitPage = await fetch(url);
  await decide(/class="number">(\d+)/.exec(await waitPage.text())![1]!);
  for (; ; await pause(25)) {
    const response = await fetch(waitPage.url, { redirect: 'manual' });
    const body = await response.text();
    if (response.ok) continue;
    if (response.status !== 302) throw new Error(body);
    const answer = new URL(response.headers.get('location')!).searchParams;
    if (answer.has('error')) throw new Error(answer.get('error')!);
    return answer.get('code');
  }
}

/** Keeps the seat, the cursor and the open command, as a model would. */
class Agent {
  client: Client;
  credentials: Fields;
  seat?: string;
  cursor?: number;
  commandId?: string;

  constructor(client: Client, credentials: Fields) {
    this.client = client;
    this.credentials = credentials;
  }

  /** The tool's result object, with `isError` on it if it is a refusal. */
  async call(name: string, input: Fields = {}, options?: RequestOptions): Promise<Fields> {
    const request = { name, arguments: { seat: this.seat, ...input } };
    const { structuredContent, isError } = await this.client.callTool(request, undefined, options);
    return { ...(structuredContent as Fields), ...(isError ? { isError } : {}) };
  }

  /** Takes a channel code, or a start prompt that holds one. */
  async join(prompt: string) {
    const [code] = /GR(-[A-Z0-9]+)+/.exec(prompt)!;
    const joined = await this.call('join_builder_channel', { code, seat: undefined });
    if (!joined.isError) Object.assign(this, { seat: joined.seat, cursor: joined.cursor });
    return joined;
  }

  async wait() {
    const delivery = await this.call('wait_for_builder_command', { cursor: this.cursor });
    this.cursor = delivery.cursor ?? this.cursor;
    this.commandId = delivery.command?.id ?? this.commandId;
    return delivery;
  }

  /** Calls a tool on behalf of the open command. */
  work(name: string, input: Fields) {
    return this.call(name, { commandId: this.commandId, ...input });
  }

  report(type: string, text: string, summary?: Fields) {
    return this.work('report_builder_event', { type, text, summary });
  }

  close() {
    return this.client.close();
  }
}
