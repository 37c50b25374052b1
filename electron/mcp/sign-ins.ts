import { randomInt, randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { TooManyRequestsError } from '@modelcontextprotocol/sdk/server/auth/errors.js';
import type { SignIn } from '../../shared/contract/sign-in.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Grant, Grants } from './grants.ts';

const PATIENCE = 10 * 60_000;
const MAX_WAITING = 20;

interface Attempt {
  signIn: SignIn;
  grant: Grant;
  state: string | undefined;
  expiry: NodeJS.Timeout;
  /** Where the wait page goes, once the writer has decided. */
  destination?: string;
}

/** Clients at the door. Only `decide`, which no request can reach, lets one in. */
export class SignIns extends EventEmitter<{ change: [SignIn[]] }> {
  readonly #grants: Grants;
  readonly #attempts = new Map<string, Attempt>();

  constructor(grants: Grants) {
    super();
    this.#grants = grants;
  }

  /** Oldest first. */
  waiting(): SignIn[] {
    return [...this.#attempts.values()].filter(({ destination }) => !destination).map(({ signIn }) => signIn);
  }

  /** Returns the unguessable id of the wait page. */
  begin(name: string, grant: Grant, state: string | undefined): string {
    if (this.waiting().length >= MAX_WAITING)
      throw new TooManyRequestsError('Too many clients are waiting. Answer them in Greenroom, then try again.');
    const id = randomUUID();
    const signIn = { id, name, redirect: new URL(grant.redirect).href, number: String(randomInt(1000, 10_000)) };
    const expiry = setTimeout(() => {
      this.#attempts.delete(id);
      this.#announce();
    }, PATIENCE);
    this.#attempts.set(id, { signIn, grant, state, expiry });
    this.#announce();
    return id;
  }

  find(id: string): Pick<Attempt, 'signIn' | 'destination'> | undefined {
    return this.#attempts.get(id);
  }

  decide(id: string, connect: boolean): void {
    const attempt = this.#attempts.get(id);
    if (!attempt || attempt.destination) throw new Refusal('That sign-in is over. Start it again from your agent.');
    const destination = new URL(attempt.grant.redirect);
    if (connect) destination.searchParams.set('code', this.#grants.allow(attempt.grant));
    else destination.searchParams.set('error', 'access_denied');
    if (attempt.state !== undefined) destination.searchParams.set('state', attempt.state);
    attempt.destination = destination.href;
    attempt.expiry.refresh();
    this.#announce();
  }

  close(): void {
    for (const { expiry } of this.#attempts.values()) clearTimeout(expiry);
  }

  #announce(): void {
    this.emit('change', this.waiting());
  }
}
