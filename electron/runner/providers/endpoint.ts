import { setTimeout as pause } from 'node:timers/promises';
import { Refusal } from '../../../shared/refusal.ts';
import type { Reply } from '../../../shared/runner/provider.ts';

export interface Endpoint {
  model: string;
  /** The maker's own when left out. */
  baseURL?: string | undefined;
  /** A local server needs none. */
  apiKey?: string | undefined;
}

/** The SDKs retry a failed connection, a rate limit and an overload, backing off as the server asks. */
export const MAX_RETRIES = 4;
/** They leave a reply that breaks off. Each new try is paid for, so there are fewer. */
const PAUSES_AFTER_BREAKS_MS = [250, 1000];

const ADVICE: Record<number, string> = {
  401: 'Check the API key.',
  403: 'Check that the API key may use this model.',
  404: 'Check the name of the model and the address.',
  429: 'Wait a little, then try again.',
};

/** Asks again if the reply breaks off, which is safe: no call is run until its reply is whole. */
export async function wholeReply(
  ask: (onConnect: () => void) => Promise<Reply>,
  baseURL: string,
  signal?: AbortSignal,
): Promise<Reply> {
  for (let breaks = 0; ; breaks++) {
    let hasConnected = false;
    try {
      return await ask(() => (hasConnected = true));
    } catch (error) {
      const wait = PAUSES_AFTER_BREAKS_MS[breaks];
      if (hasConnected && wait) await pause(wait, undefined, { signal }).catch(() => {});
      if (!hasConnected || !wait || signal?.aborted) throw failure(error, baseURL, signal);
    }
  }
}

function failure(error: unknown, baseURL: string, signal?: AbortSignal): unknown {
  if (signal?.aborted) return signal.reason;
  const { message, status } = error as Error & { status?: number };
  const advice = status ? ADVICE[status] : 'Check that it is running and can be reached.';
  return new Refusal(`The model at ${new URL(baseURL).host} failed: ${message} ${advice ?? ''}`.trim(), {
    cause: error,
  });
}
