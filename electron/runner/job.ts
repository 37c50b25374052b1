import { EventEmitter, once } from 'node:events';
import { Refusal } from '../../shared/refusal.ts';
import { addUsage, NO_USAGE, promptTokens, type Usage } from '../../shared/runner/provider.ts';
import type { RunRecord } from '../../shared/runner/record.ts';
import { REPORT } from '../../shared/runner/tiers.ts';
import { turns } from '../../shared/turns.ts';
import type { Result, Seat } from './seat.ts';

export interface Caps {
  turns: number;
  /** Of prompts and replies, leaving out what was read from the cache. */
  tokens: number;
}

/** One command at work. Its subagents share it, and so its id, its caps, its record and its cancel. */
export class Job {
  readonly id: string;
  readonly record: RunRecord;
  readonly signal: AbortSignal;
  /** The files that its writes have changed. */
  readonly changed = new Set<string>();
  /** How the command was closed, once it has been. */
  reported?: 'result' | 'error';
  readonly #seat: Seat;
  readonly #caps: Caps;
  readonly #cancel = new AbortController();
  readonly #writer = new EventEmitter();
  #answer?: string;
  readonly #inTurn = turns();

  constructor(id: string, seat: Seat, model: string, caps: Caps, ended: AbortSignal) {
    this.id = id;
    this.#seat = seat;
    this.#caps = caps;
    this.signal = AbortSignal.any([this.#cancel.signal, ended]);
    this.record = { model, turns: 0, tokens: NO_USAGE, loads: [], misses: [] };
  }

  cancel(): void {
    this.#cancel.abort();
  }

  answer(text: string): void {
    this.#answer = text;
    this.#writer.emit('answer');
  }

  beginTurn(): void {
    this.signal.throwIfAborted();
    const { turns, tokens } = this.record;
    if (turns >= this.#caps.turns) throw capReached('turns', this.#caps);
    if (promptTokens(tokens) - tokens.cacheRead + tokens.output >= this.#caps.tokens)
      throw capReached('tokens', this.#caps);
    this.record.turns++;
  }

  spend(usage: Usage): void {
    this.record.tokens = addUsage(this.record.tokens, usage);
  }

  read(name: string, args: object): Promise<Result> {
    return this.#seat.call(name, args, this.signal);
  }

  /** Writes take turns, since a command has one approval at a time and a newer one would void it. */
  write(name: string, args: object): Promise<Result> {
    return this.#inTurn(async () => {
      let result;
      do result = await this.#send(name, args);
      while (result.structuredContent.status === 'pending');
      const { status, files = [] } = result.structuredContent as { status?: string; files?: string[] };
      if (status === 'applied') for (const file of files) this.changed.add(file);
      return result;
    });
  }

  /** A question's result is the writer's answer. */
  async report({ summary, ...event }: Record<string, unknown>): Promise<Result | { answer: string }> {
    const { type } = event;
    const isFinal = type === 'result' || type === 'error';
    this.#answer = undefined;
    const result = await this.#send(REPORT, {
      ...event,
      ...(isFinal && typeof summary === 'object' && { summary: { ...summary, run: this.record } }),
    });
    if (result.isError) return result;
    if (isFinal) this.reported = type;
    if (type !== 'question') return { content: [], structuredContent: { status: 'recorded' } };
    if (this.#answer === undefined) await once(this.#writer, 'answer', { signal: this.signal });
    return { answer: this.#answer! };
  }

  #send(name: string, args: object): Promise<Result> {
    return this.#seat.call(name, { ...args, commandId: this.id }, this.signal);
  }
}

function capReached(kind: keyof Caps, caps: Caps): Refusal {
  return new Refusal(
    `The runner stopped unfinished, at its cap of ${caps[kind]} ${kind} for a command. ` +
      `Any changes so far are kept. Ask for less at a time, or raise --max-${kind}.`,
  );
}
