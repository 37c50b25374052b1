import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import { type AnthropicBody, lifetimeOf, partsOf, PromptCache, withoutMarkers } from './prompt-cache.ts';
import { piecesOf, type Wire } from './wire.ts';

export function anthropicWire(): Wire<AnthropicBody> {
  const cache = new PromptCache();
  return {
    path: '/v1/messages',
    check(body) {
      checkTools(body);
      checkMessages(body);
      checkThinking(body);
    },
    reply(body, { thinking, text, calls = [], cutShort }, turn) {
      const thought = [
        { type: 'thinking_delta', thinking },
        { type: 'signature_delta', signature: signatureOf(body, body.messages.length) },
      ];
      const said = piecesOf(text ?? '').map((piece) => ({ type: 'text_delta', text: piece }));
      const blocks = [
        ...(thinking ? [{ start: { type: 'thinking', thinking: '', signature: '' }, deltas: thought }] : []),
        ...(text ? [{ start: { type: 'text', text: '' }, deltas: said }] : []),
        ...calls.map(({ name, input }, at) => ({
          start: { type: 'tool_use', id: `toolu_${turn}_${at}`, name, input: {} },
          deltas: piecesOf(input).map((piece) => ({ type: 'input_json_delta', partial_json: piece })),
        })),
      ];
      const tokens = cache.send(body);
      const usage = {
        input_tokens: tokens.uncached,
        cache_read_input_tokens: tokens.cacheRead,
        cache_creation_input_tokens: tokens.cacheWrite,
        output_tokens: 1,
      };
      const stop = calls.length > 0 ? 'tool_use' : 'end_turn';
      return [
        {
          type: 'message_start',
          message: { id: `msg_${turn}`, type: 'message', role: 'assistant', content: [], usage },
        },
        { type: 'ping' },
        ...blocks.flatMap(({ start, deltas }, index) => [
          { type: 'content_block_start', index, content_block: start },
          ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
          { type: 'content_block_stop', index },
        ]),
        { type: 'message_delta', delta: { stop_reason: cutShort ? 'max_tokens' : stop }, usage: { output_tokens: 20 } },
        { type: 'message_stop' },
      ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    },
  };
}

const signatureOf = ({ tools, system, messages }: AnthropicBody, at: number): string =>
  hash('sha256', withoutMarkers([tools, system, messages.slice(0, at)]));

function checkThinking(body: AnthropicBody): void {
  for (const [at, { content }] of body.messages.entries()) {
    const isStale = content.some((block) => block.type === 'thinking' && block.signature !== signatureOf(body, at));
    assert(!isStale, 'Thinking is bound to all that came before it');
  }
}

function checkTools({ tools, system, messages }: AnthropicBody): void {
  assert(new Set(tools.map(({ name }) => name)).size === tools.length, 'Tool names must be unique');
  assert(tools.length === 0 || tools.some((tool) => !tool.defer_loading), 'One tool at least must not be deferred');
  assert(!tools.some((tool) => tool.defer_loading && tool.cache_control), 'A deferred tool cannot be a breakpoint');
  const blocks = [...tools, ...system, ...messages.flatMap(({ content }) => content)];
  const lifetimes = blocks.flatMap((block) => lifetimeOf(block) ?? []);
  assert(lifetimes.length <= 4, 'At most four breakpoints');
  assert(!lifetimes.some((minutes, at) => minutes < (lifetimes[at + 1] ?? 0)), 'Longer lifetimes come first');
}

function checkMessages({ tools, messages }: AnthropicBody): void {
  assert(messages.at(-1)?.role === 'user', 'The last message must be from the user');
  let open: string[] = [];
  for (const { content } of messages) {
    assert(content.length > 0, 'A message must have content');
    const answered = content.flatMap((block) => (block.type === 'tool_result' ? block.tool_use_id : []));
    assert.deepEqual(answered.toSorted(), open.toSorted(), 'Each call needs one result in the next message');
    assert(!content.slice(open.length).some(({ type }) => type === 'tool_result'), 'Results come first');
    open = content.flatMap((block) => (block.type === 'tool_use' ? block.id : []));
    for (const parts of content.map(partsOf)) {
      const loads = parts.flatMap((part) => (part.type === 'tool_reference' ? part.tool_name : []));
      assert(loads.length === 0 || loads.length === parts.length, 'References cannot be mixed with other content');
      assert(!loads.some((load) => !tools.some(({ name }) => name === load)), 'A reference must name a tool');
      assert(!parts.some((part) => part.type === 'text' && !part.text.trim()), 'Text must not be blank');
    }
  }
}
