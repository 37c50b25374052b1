import type { DebugProtocol } from '@vscode/debugprotocol';
import { Refusal } from '../../shared/refusal.ts';
import { type Adapter, type Debuggee, startAdapter } from './adapter/adapter.ts';

const OVER = 'The debug session has ended. Start another.';

/** Speaks DAP to an adapter of its own, in this process. */
export class Client {
  readonly #adapter: Adapter;
  readonly #waiting = new Map<number, PromiseWithResolvers<unknown>>();
  #seq = 0;
  #closed = false;

  constructor(debuggee: Debuggee, hear: (event: DebugProtocol.Event) => void) {
    this.#adapter = startAdapter(debuggee, (message) => ('event' in message ? hear(message) : this.#settle(message)));
  }

  /** A request that the adapter turns down is a `Refusal`. */
  async ask<Response extends DebugProtocol.Response>(command: string, args: object = {}): Promise<Response['body']> {
    if (this.#closed) throw new Refusal(OVER);
    const reply = Promise.withResolvers();
    this.#waiting.set(++this.#seq, reply);
    this.#adapter.receive({ type: 'request', seq: this.#seq, command, arguments: args });
    return reply.promise;
  }

  close(): void {
    this.#closed = true;
    this.#adapter.close();
    for (const reply of this.#waiting.values()) reply.reject(new Refusal(OVER));
    this.#waiting.clear();
  }

  #settle({ request_seq, success, body, message }: DebugProtocol.Response): void {
    const reply = this.#waiting.get(request_seq);
    this.#waiting.delete(request_seq);
    if (success) reply?.resolve(body);
    else reply?.reject(new Refusal(message));
  }
}
