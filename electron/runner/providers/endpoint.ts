import { Refusal } from '../../../shared/refusal.ts';

export interface Endpoint {
  model: string;
  /** The maker's own when left out. */
  baseURL?: string | undefined;
  /** A local server needs none. */
  apiKey?: string | undefined;
}

/** The SDKs retry a failed connection, a rate limit and an overload, backing off as the server asks. */
export const MAX_RETRIES = 4;

const ADVICE: Record<number, string> = {
  401: 'Check the API key.',
  403: 'Check that the API key may use this model.',
  404: 'Check the name of the model and the address.',
  429: 'Wait a little, then try again.',
};

/** What to throw for a request that failed. */
export function failure(error: unknown, baseURL: string, signal?: AbortSignal): unknown {
  if (signal?.aborted) return signal.reason;
  const { message, status } = error as Error & { status?: number };
  const advice = status ? ADVICE[status] : 'Check that it is running and can be reached.';
  return new Refusal(`The model at ${new URL(baseURL).host} failed: ${message} ${advice ?? ''}`.trim(), {
    cause: error,
  });
}
