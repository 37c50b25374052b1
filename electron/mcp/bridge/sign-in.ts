import { setTimeout as pause } from 'node:timers/promises';
import { auth, type OAuthClientProvider } from '@modelcontextprotocol/sdk/client/auth.js';
import { Refusal } from '../../../shared/refusal.ts';
import { readCredentials, saveCredentials } from './credentials.ts';

/** Nothing listens here: the bridge reads the redirect and does not follow it. */
const REDIRECT = 'http://127.0.0.1/greenroom-bridge';
const POLL_MS = 250;

export interface Question {
  /** The number that the app shows beside "Connect". */
  number: string;
  /** Resolves once the tokens are saved, and rejects if the writer says no. */
  answered: Promise<void>;
}

/** Refreshes the tokens in `file`. If that cannot be done, puts the question to the writer. */
export async function signIn(serverUrl: string, name: string, file: string): Promise<Question | undefined> {
  let { client, tokens } = readCredentials(file);
  let verifier = '';
  let authorization: URL | undefined;
  const provider: OAuthClientProvider = {
    redirectUrl: REDIRECT,
    clientMetadata: { client_name: name, redirect_uris: [REDIRECT], token_endpoint_auth_method: 'none' },
    clientInformation: () => client,
    saveClientInformation: (registered) => void (client = registered),
    tokens: () => tokens,
    saveTokens: (issued) => saveCredentials(file, { client, tokens: issued }),
    invalidateCredentials: () => void (client = tokens = undefined),
    codeVerifier: () => verifier,
    saveCodeVerifier: (fresh) => void (verifier = fresh),
    redirectToAuthorization: (url) => void (authorization = url),
  };
  await auth(provider, { serverUrl });
  if (!authorization) return undefined;

  const url = await fetch(authorization, { redirect: 'manual' }).then(destinationOf);
  const number = /class="number">(\d+)/.exec(await (await fetch(url)).text())?.[1];
  if (!number) throw new Refusal('The sign-in did not begin. Call this tool again.');
  const answered = codeFrom(url).then(async (authorizationCode) => {
    await auth(provider, { serverUrl, authorizationCode });
  });
  return { number, answered };
}

async function destinationOf(response: Response): Promise<URL> {
  const location = response.headers.get('location');
  await response.body?.cancel();
  if (!location) throw new Refusal('The sign-in lapsed before the writer answered. Call this tool again to ask anew.');
  const url = new URL(location);
  const error = url.searchParams.get('error');
  if (error === 'access_denied')
    throw new Refusal('The writer chose "Deny" in Greenroom. Call again only if they ask you to.');
  if (error) throw new Refusal(`Greenroom refused the sign-in: ${url.searchParams.get('error_description') ?? error}`);
  return url;
}

/** Watches the wait page, as a browser would. */
async function codeFrom(waitPage: URL): Promise<string> {
  for (; ; await pause(POLL_MS, undefined, { ref: false })) {
    const response = await fetch(waitPage, { redirect: 'manual' });
    if (!response.ok) return (await destinationOf(response)).searchParams.get('code')!;
    await response.text();
  }
}
