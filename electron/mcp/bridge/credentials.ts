import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { OAuthClientInformationMixed, OAuthTokens } from '@modelcontextprotocol/sdk/shared/auth.js';
import writeFileAtomic from 'write-file-atomic';
import { dataHome } from '../../storage/home.ts';

interface Credentials {
  client?: OAuthClientInformationMixed;
  tokens?: OAuthTokens;
}

/** A file for each client, so that each is let in and revoked on its own. */
export function credentialsFile(address: string, name: string): string {
  return join(dataHome(), 'bridge', `${createHash('sha256').update(`${address} ${name}`).digest('hex')}.json`);
}

/** A file that is absent or damaged costs only a new sign-in. */
export function readCredentials(file: string): Credentials {
  try {
    return { ...(JSON.parse(readFileSync(file, 'utf8')) as Credentials) };
  } catch {
    return {};
  }
}

export function saveCredentials(file: string, credentials: Credentials): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileAtomic.sync(file, JSON.stringify(credentials), { mode: 0o600 });
}
