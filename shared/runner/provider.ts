import type { Conversation, ModelMessage } from './conversation.ts';

/** Tokens. The first three do not overlap, and add up to the prompt. */
export interface Usage {
  uncached: number;
  cacheRead: number;
  cacheWrite: number;
  output: number;
}

export interface Reply {
  message: ModelMessage;
  usage: Usage;
  /** The model ran out of room. Its calls may be unfinished, so the message holds none. */
  cutShort: boolean;
}

export interface StreamOptions {
  signal?: AbortSignal;
  /** The reply has begun, so its prompt is in the cache. */
  onStart?: () => void;
}

export interface Provider {
  /** Whether a schema can arrive late without spoiling the cache. If not, every tool must be resident. */
  readonly defers: boolean;
  /** Rejects with the signal's reason when cancelled, and with a `Refusal` when the provider fails. */
  stream(conversation: Conversation, options?: StreamOptions): Promise<Reply>;
}

export const NO_USAGE: Usage = { uncached: 0, cacheRead: 0, cacheWrite: 0, output: 0 };

export const addUsage = (a: Usage, b: Usage): Usage => ({
  uncached: a.uncached + b.uncached,
  cacheRead: a.cacheRead + b.cacheRead,
  cacheWrite: a.cacheWrite + b.cacheWrite,
  output: a.output + b.output,
});

export const promptTokens = ({ uncached, cacheRead, cacheWrite }: Usage): number => uncached + cacheRead + cacheWrite;

/** Reads over all prompt tokens, writes included. */
export const cacheRate = (usage: Usage): number => usage.cacheRead / (promptTokens(usage) || 1);
