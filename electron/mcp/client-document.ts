import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { type Agent, get } from 'node:https';
import { InvalidClientError } from '@modelcontextprotocol/sdk/server/auth/errors.js';
import { OAuthClientMetadataSchema } from '@modelcontextprotocol/sdk/shared/auth.js';
import { globalHttpsAgent } from 'request-filtering-agent';
import { z } from 'zod';

const MAX_ID_LENGTH = 2000;
const MAX_KB = 16;
const MAX_SECONDS = 5;
const MAX_FRESH_SECONDS = 3600;

const Document = OAuthClientMetadataSchema.extend({ client_id: z.string(), client_name: z.string() });

const refusal = (cause: string) => new InvalidClientError(`The client's metadata document ${cause}.`);

/** The host that answers for a client whose id is the address of its metadata document. */
export const publisherOf = (document: string | null): string | undefined =>
  document === null ? undefined : new URL(document).host;

/** Anyone can name the address, so the default agent connects only to public ones, checked after the look-up. */
export async function fetchDocument(
  id: string,
  agent: Agent = globalHttpsAgent,
): Promise<{ client: z.infer<typeof Document>; freshUntil: number }> {
  const url = URL.parse(id);
  const isPlain = url && id === url.origin + url.pathname + url.search && id.length <= MAX_ID_LENGTH;
  if (!isPlain || url.protocol !== 'https:' || url.pathname === '/')
    throw refusal('needs a plain https address with a path, and no user name, dot segment or fragment');

  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), MAX_SECONDS * 1000);
  try {
    const request = get(url, { agent, signal: stop.signal, headers: { accept: 'application/json' } });
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    return { client: parse(await read(response), id), freshUntil: Date.now() + freshSeconds(response) * 1000 };
  } catch (error) {
    if (error instanceof InvalidClientError) throw error;
    if (stop.signal.aborted) throw refusal(`took more than ${MAX_SECONDS} seconds to arrive`);
    // The real cause would tell a stranger about the writer's network.
    throw refusal('could not be fetched. It must be at a public address, with a valid certificate');
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}

async function read(response: IncomingMessage): Promise<string> {
  if (response.statusCode !== 200)
    throw refusal(`came with status ${response.statusCode}, not 200. Redirects are not followed`);
  let bytes = Buffer.alloc(0);
  for await (const chunk of response) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MAX_KB * 1024) throw refusal(`is larger than ${MAX_KB} KB`);
  }
  return new TextDecoder().decode(bytes);
}

function parse(text: string, id: string): z.infer<typeof Document> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw refusal('is not JSON');
  }
  const { data, error } = Document.safeParse(json);
  if (error) throw refusal(`has no valid ${String(error.issues[0]?.path[0] ?? 'fields')}`);
  if (data.client_id !== id) throw refusal('has a client_id that is not its own address');
  if (data.token_endpoint_auth_method?.startsWith('client_secret')) throw refusal('must not rely on a shared secret');
  return data;
}

function freshSeconds({ headers }: IncomingMessage): number {
  const rule = headers['cache-control'] ?? '';
  if (/no-store|no-cache/i.test(rule)) return 0;
  return Math.min(Number(/max-age=(\d+)/i.exec(rule)?.[1] ?? Infinity), MAX_FRESH_SECONDS);
}
