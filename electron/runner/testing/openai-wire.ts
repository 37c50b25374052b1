import assert from 'node:assert/strict';
import type OpenAI from 'openai';
import { piecesOf, type Wire } from './wire.ts';

const CHARACTERS_A_TOKEN = 4;

export function openaiWire(): Wire<OpenAI.ChatCompletionCreateParams> {
  let previous: string[] = [];
  const tokensOf = (blocks: string[]): number => Math.ceil(blocks.join('').length / CHARACTERS_A_TOKEN);
  return {
    path: '/v1/chat/completions',
    check({ messages }) {
      const open = new Set<string>();
      for (const message of messages) {
        if (message.role === 'tool') {
          assert(open.delete(message.tool_call_id), 'A result must answer a call');
          assert(typeof message.content === 'string', 'A result holds only text');
        } else assert(open.size === 0, 'Each call needs its result next');
        if (message.role === 'assistant') for (const { id } of message.tool_calls ?? []) open.add(id);
      }
      assert(open.size === 0, 'Each call needs its result next');
    },
    reply({ model, tools, messages, stream_options: options }, { text = '', calls = [], cutShort }, turn) {
      // A local server keeps its last prompt, and reuses as much of its start as is the same.
      const prompt = [tools, ...messages].map((block) => JSON.stringify(block));
      const same = [...prompt, ''].findIndex((block, at) => block !== previous[at]);
      previous = prompt;
      const usage = {
        prompt_tokens: tokensOf(prompt),
        completion_tokens: 20,
        prompt_tokens_details: { cached_tokens: tokensOf(prompt.slice(0, same)) },
      };
      const deltas = [
        { role: 'assistant', content: '' },
        ...piecesOf(text).map((content) => ({ content })),
        ...calls.flatMap(({ name, input }, index) => [
          { tool_calls: [{ index, id: `call_${turn}_${index}`, type: 'function', function: { name, arguments: '' } }] },
          ...piecesOf(input).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
        ]),
      ];
      const stop = calls.length > 0 ? 'tool_calls' : 'stop';
      return [
        ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
        { choices: [{ index: 0, delta: {}, finish_reason: cutShort ? 'length' : stop }] },
        ...(options?.include_usage ? [{ choices: [], usage }] : []),
      ]
        .map((chunk) => JSON.stringify({ id: `chat_${turn}`, object: 'chat.completion.chunk', model, ...chunk }))
        .concat('[DONE]')
        .map((data) => `data: ${data}\n\n`);
    },
  };
}
