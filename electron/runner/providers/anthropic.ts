import Anthropic from '@anthropic-ai/sdk';
import { anthropicRequest } from '../../../shared/runner/anthropic-request.ts';
import type { Provider, Reply } from '../../../shared/runner/provider.ts';
import { type Endpoint, MAX_RETRIES, wholeReply } from './endpoint.ts';

export function anthropicProvider({ model, baseURL, apiKey }: Endpoint): Provider {
  const client = new Anthropic({ baseURL, apiKey, maxRetries: MAX_RETRIES });
  return {
    defers: true,
    stream(conversation, { signal, onStart } = {}) {
      const request = anthropicRequest(conversation, model);
      const ask = async (onConnect: () => void): Promise<Reply> => {
        const stream = client.messages.stream(request, { signal }).once('connect', onConnect);
        return replyOf(await stream.once('streamEvent', () => onStart?.()).finalMessage());
      };
      return wholeReply(ask, client.baseURL, signal);
    },
  };
}

function replyOf({ content, stop_reason: stop, usage }: Anthropic.Message): Reply {
  const text = content.map((block) => (block.type === 'text' ? block.text : '')).join('');
  const uses = stop === 'tool_use' ? content.filter((block) => block.type === 'tool_use') : [];
  const isWhole = uses.length > 0 || (stop === 'end_turn' && text.trim() !== '');
  return {
    message: {
      role: 'assistant',
      text,
      calls: uses.map(({ id, name, input }) => ({ id, name, input })),
      ...(isWhole && { verbatim: content.filter((block) => block.type !== 'text' || block.text.trim()) }),
    },
    usage: {
      uncached: usage.input_tokens,
      cacheRead: usage.cache_read_input_tokens ?? 0,
      cacheWrite: usage.cache_creation_input_tokens ?? 0,
      output: usage.output_tokens,
    },
    cutShort: stop === 'max_tokens' || stop === 'model_context_window_exceeded',
  };
}
