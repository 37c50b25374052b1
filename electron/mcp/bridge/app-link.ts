import { setTimeout as pause } from 'node:timers/promises';
import { Refusal } from '../../../shared/refusal.ts';
import { credentialsFile, readCredentials } from './credentials.ts';
import { type Question, signIn } from './sign-in.ts';

/** A 45 second poll may follow this wait, and clients give up at 60. */
const ANSWER_MS = 10_000;

/** The writer has yet to choose "Connect" or "Deny". */
export class SignInAsked extends Refusal {
  readonly question: Question;

  constructor(question: Question) {
    super(
      `Greenroom is asking the writer to let you sign in. Tell them now, in this chat: "Choose Connect in Greenroom if it shows the number ${question.number}." Then repeat this call.`,
    );
    this.question = question;
  }
}

export class AppClosed extends Refusal {}

/** One client's way to the app. It holds no connection, so the app may close and open at any time. */
export class AppLink {
  readonly #address: string;
  readonly #name: string;
  readonly #file: string;
  /** Calls that come together share one sign-in. */
  #signingIn?: Promise<Question | undefined>;

  constructor(address: string, name: string) {
    this.#address = address;
    this.#name = name;
    this.#file = credentialsFile(address, name);
  }

  /** Signs in if need be. Throws a Refusal that tells the agent what to do. */
  async call(params: object, signal: AbortSignal): Promise<unknown> {
    try {
      await this.#awaitAnswer();
      const result = await this.request('tools/call', params, signal);
      if (result) return result;
      await this.#signIn();
      const retried = await this.request('tools/call', params, signal);
      if (retried) return retried;
      throw new Refusal('Greenroom has signed this client out. Call this tool again to sign in.');
    } catch (error) {
      if (!isUnreachable(error)) throw error;
      throw new AppClosed(
        `Greenroom is not open: nothing answers at ${this.#address}. Ask the writer to open it, then repeat this call.`,
      );
    }
  }

  /** The request's result, or undefined if the app wants a sign-in first. Aborting it cancels it in the app. */
  async request(method: string, params: object, signal: AbortSignal): Promise<unknown> {
    // Read each time, since a second bridge of the same client may have refreshed it.
    const token = readCredentials(this.#file).tokens?.access_token;
    const response = await fetch(this.#address, {
      method: 'POST',
      headers: {
        accept: 'application/json, text/event-stream',
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify({ jsonrpc: '2.0', id: crypto.randomUUID(), method, params }),
      signal,
    });
    const body = await response.text();
    if (response.status === 401) return undefined;
    const isJson = response.headers.get('content-type')?.includes('json');
    const { result, error } = (isJson ? JSON.parse(body) : {}) as { result?: unknown; error?: { message?: string } };
    if (result) return result;
    throw new Refusal(
      error?.message ?? `Another program answers at ${this.#address}. Ask the writer to check Greenroom's port.`,
    );
  }

  async #signIn(): Promise<void> {
    this.#signingIn ??= signIn(this.#address, this.#name, this.#file);
    let question: Question | undefined;
    try {
      question = await this.#signingIn;
    } finally {
      if (!question) this.#signingIn = undefined;
    }
    if (!question) return;
    // A refusal waits for the next call to hear it. A question that closed with the app is simply asked again.
    question.answered.then(
      () => (this.#signingIn = undefined),
      (error: unknown) => isUnreachable(error) && (this.#signingIn = undefined),
    );
    throw new SignInAsked(question);
  }

  async #awaitAnswer(): Promise<void> {
    const question = await this.#signingIn;
    if (!question) return;
    const answered = question.answered.finally(() => (this.#signingIn = undefined));
    if (await Promise.race([answered, pause(ANSWER_MS, 'late', { ref: false })])) throw new SignInAsked(question);
  }
}

/** How fetch reports a connection that is refused or cut. */
function isUnreachable(error: unknown): boolean {
  return error instanceof TypeError && error.cause !== undefined;
}
