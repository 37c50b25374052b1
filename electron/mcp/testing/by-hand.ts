import { hash } from 'node:crypto';
import { browse, REDIRECT } from '../../../e2e/testing/agent.ts';

const VERIFIER = 'v'.repeat(43);

/** A registered client that takes each step of OAuth by hand. */
export async function byHand(server, name = 'Quill', address = server.address) {
  const send = async (path, init) => (await fetch(new URL(path, address), { method: 'POST', ...init })).json();
  const register = (metadata = {}) =>
    send('/register', {
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ client_name: name, redirect_uris: [REDIRECT], ...metadata }),
    });
  const { client_id } = await register();
  const form = (path, fields) => send(path, { body: new URLSearchParams({ client_id, ...fields }) });
  const authorizeUrl = (fields = {}) => {
    const challenge = { code_challenge: hash('sha256', VERIFIER, 'base64url'), code_challenge_method: 'S256' };
    const query = new URLSearchParams({ client_id, response_type: 'code', ...challenge, ...fields });
    return new URL(`/authorize?${query.toString()}`, address);
  };
  const code = () => browse(authorizeUrl(), server.decide(true));
  const redeem = (code, fields = {}) =>
    form('/token', { grant_type: 'authorization_code', code, code_verifier: VERIFIER, ...fields });
  return {
    ...server,
    register,
    form,
    authorizeUrl,
    code,
    redeem,
    refresh: ({ refresh_token }) => form('/token', { grant_type: 'refresh_token', refresh_token }),
    works: async ({ access_token }) => (await server.post(access_token)).ok,
  };
}

export const destinationOf = async (url) => new URL((await fetch(url, { redirect: 'manual' })).headers.get('location'));
