import OpenAI from 'openai';
import { openaiRequest } from '../../../shared/runner/openai-request.ts';
import type { Provider, Reply } from '../../../shared/runner/provider.ts';
import { type Endpoint, MAX_RETRIES, wholeReply } from './endpoint.ts';

/** Chat completions, as Ollama and llama.cpp serve them. The SDK insists on a key, which they ignore. */
export function openaiProvider({ model, baseURL, apiKey }: Endpoint): Provider {
  const client = new OpenAI({ baseURL, apiKey: apiKey || 'none', maxRetries: MAX_RETRIES });
  return {
    defers: false,
    stream(conversation, { signal, onStart } = {}) {
      const request = openaiRequest(conversation, model);
      const ask = async (onConnect: () => void): Promise<Reply> => {
        const stream = client.chat.completions.stream(request, { signal }).once('connect', onConnect);
        return replyOf(await stream.once('chunk', () => onStart?.()).finalChatCompletion());
      };
      return wholeReply(ask, client.baseURL, signal);
    },
  };
}

function replyOf({ choices, usage }: OpenAI.ChatCompletion): Reply {
  const { message, finish_reason: stop } = choices[0]!;
  const cutShort = stop === 'length';
  const calls = (cutShort ? [] : (message.tool_calls ?? []))
    .filter((call) => call.type === 'function')
    .map(({ id, function: { name, arguments: written } }) => ({ id, name, input: inputOf(written) }));
  const cacheRead = usage?.prompt_tokens_details?.cached_tokens ?? 0;
  return {
    message: { role: 'assistant', text: message.content ?? message.refusal ?? '', calls },
    usage: {
      uncached: (usage?.prompt_tokens ?? 0) - cacheRead,
      cacheRead,
      cacheWrite: 0,
      output: usage?.completion_tokens ?? 0,
    },
    cutShort,
  };
}

/** Small models do write broken JSON. That should fail one call, not the command. */
function inputOf(written: string): unknown {
  try {
    return JSON.parse(written || '{}');
  } catch {
    return written;
  }
}
