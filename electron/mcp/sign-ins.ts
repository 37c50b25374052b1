import { randomInt, randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { TooManyRequestsError } from '@modelcontextprotocol/sdk/server/auth/errors.js';
import type { SignIn } from '../../shared/contract/sign-in.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Grant, Grants } from './grants.ts';

const PATIENCE = 10 * 60_000;
const MAX_WAITING = { local: 20, public: 5 };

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

  /** Oldest first, but no stranger on the internet stands before a client on this computer. */
  waiting(): SignIn[] {
    return [...this.#attempts.values()]
      .filter(({ destination }) => !destination)
      .map(({ signIn }) => signIn)
      .sort((a, b) => Number(a.isPublic) - Number(b.isPublic));
  }

  /** Returns the unguessable id of the wait page. */
  begin(client: Pick<SignIn, 'name' | 'publisher' | 'isPublic'>, grant: Grant, state: string | undefined): string {
    const queue = this.waiting().filter(({ isPublic }) => isPublic === client.isPublic);
    if (queue.length >= MAX_WAITING[client.isPublic ? 'public' : 'local'])
      throw new TooManyRequestsError('Too many clients are waiting. Answer them in Greenroom, then try again.');
    const id = randomUUID();
    const signIn = { id, ...client, redirect: new URL(grant.redirect).href, number: String(randomInt(1000, 10_000)) };
    const expiry = setTimeout(() => this.#forget(id), PATIENCE);
    this.#attempts.set(id, { signIn, grant, state, expiry });
    this.#announce();
    return id;
  }

  find(id: string, resource: string): Pick<Attempt, 'signIn' | 'destination'> | undefined {
    const attempt = this.#attempts.get(id);
    return attempt?.grant.resource === resource ? attempt : undefined;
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

  /** Drops those that came by an address which is no longer served. */
  abandon(resource: string): void {
    for (const [id, { grant }] of this.#attempts) if (grant.resource === resource) this.#forget(id);
  }

  close(): void {
    for (const { expiry } of this.#attempts.values()) clearTimeout(expiry);
  }

  #forget(id: string): void {
    clearTimeout(this.#attempts.get(id)?.expiry);
    this.#attempts.delete(id);
    this.#announce();
  }

  #announce(): void {
    this.emit('change', this.waiting());
  }
}
