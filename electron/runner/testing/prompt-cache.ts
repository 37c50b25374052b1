import { createHash } from 'node:crypto';
import type Anthropic from '@anthropic-ai/sdk';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { Usage } from '../../../shared/runner/provider.ts';

export interface AnthropicBody {
  tools: Anthropic.Tool[];
  system: Anthropic.TextBlockParam[];
  messages: { role: string; content: Anthropic.ContentBlockParam[] }[];
}

const LOOK_BACK = 20;
const MIN_TOKENS = 1024;
const IMAGE_TOKENS = 1500;
const MINUTES = { '5m': 5, '1h': 60 };

export const withoutMarkers = (value: unknown): string =>
  JSON.stringify(value, (key, inner) => (key === 'cache_control' ? undefined : inner));

export const partsOf = (block: Anthropic.ContentBlockParam) =>
  block.type === 'tool_result' && Array.isArray(block.content) ? block.content : [block];

export const lifetimeOf = (block: object): number | undefined => {
  const marker = (block as Anthropic.TextBlockParam).cache_control;
  return marker ? MINUTES[marker.ttl ?? '5m'] : undefined;
};

/** Anthropic's documented cache rules, simulated. Tokens are o200k's, since its own tokenizer is not public. */
export class PromptCache {
  readonly #entries = new Map<string, { usedAt: number; lifetime: number }>();
  readonly #tokens = new Map<string, number>();

  /** The usage of a request sent at this minute. */
  send(body: AnthropicBody, minute = 0): Usage {
    const prefixes = this.#prefixesOf(body);
    const breakpoints = prefixes.filter(({ lifetime, tokens }) => lifetime && tokens >= MIN_TOKENS);
    let read = 0;
    for (const breakpoint of breakpoints) {
      const hit = prefixes
        .slice(0, prefixes.indexOf(breakpoint) + 1)
        .slice(-LOOK_BACK)
        .findLast(({ key }) => this.#refresh(key, minute));
      read = Math.max(read, hit?.tokens ?? 0);
    }
    for (const { key, lifetime } of breakpoints) this.#entries.set(key, { usedAt: minute, lifetime: lifetime! });
    const cached = breakpoints.at(-1)?.tokens ?? 0;
    return { uncached: prefixes.at(-1)!.tokens - cached, cacheRead: read, cacheWrite: cached - read, output: 0 };
  }

  #refresh(key: string, minute: number): boolean {
    const entry = this.#entries.get(key);
    if (!entry || minute - entry.usedAt >= entry.lifetime) return false;
    entry.usedAt = minute;
    return true;
  }

  /** Any change of the tools spoils everything. A deferred one costs tokens only where it is referred to. */
  #prefixesOf({ tools, system, messages }: AnthropicBody) {
    const hash = createHash('sha256').update(withoutMarkers(tools));
    const costOf = (part: object): number => {
      if ('source' in part) return IMAGE_TOKENS;
      return countTokens(
        withoutMarkers('tool_name' in part ? tools.find(({ name }) => name === part.tool_name) : part),
      );
    };
    const blocks = [
      ...[...tools.filter((tool) => !tool.defer_loading), ...system].map((block) => ({ block, parts: [block] })),
      ...messages.flatMap(({ content }) => content.map((block) => ({ block, parts: partsOf(block) }))),
    ];
    let tokens = 0;
    return blocks.map(({ block, parts }) => {
      const key = hash.update(withoutMarkers(block)).copy().digest('hex');
      tokens = this.#tokens.get(key) ?? parts.map(costOf).reduce((sum, cost) => sum + cost, tokens);
      this.#tokens.set(key, tokens);
      return { key, tokens, lifetime: lifetimeOf(block) };
    });
  }
}
