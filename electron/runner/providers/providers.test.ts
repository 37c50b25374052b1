import { describe, expect, onTestFinished, test } from 'vitest';
import { Refusal } from '../../../shared/refusal.ts';
import { append } from '../../../shared/runner/conversation.ts';
import { loopback } from '../testing/loopback.ts';

const tool = (name) => ({ name, description: name, inputSchema: { type: 'object' } });
const start = {
  system: 'Help the writer. '.repeat(400),
  resident: [tool('read')],
  withheld: [tool('look')],
  messages: [{ role: 'user', text: 'Begin' }],
};
const calls = [
  { name: 'read', input: { file: 'chapters/01 café 🎭.story' } },
  { name: 'look', input: {} },
];
const picture = { type: 'image', mimeType: 'image/png', data: 'AAAA' };

async function serve(kind, script) {
  const model = await loopback(kind, script);
  onTestFinished(model.close);
  return model;
}

/** Answers the model's first reply, and gives the request that carried the answers. */
async function answer({ provider, requests }, ...answers) {
  const { message } = await provider.stream(start);
  const results = answers.map((given, at) => ({ callId: message.calls[at].id, ...given }));
  const { usage } = await provider.stream(append(start, message, { role: 'results', results }));
  return { message, usage, sent: requests[1].messages };
}

describe.each(['anthropic', 'openai'])('%s', (kind) => {
  test('streams text and parallel calls, takes back pictures and errors, and counts tokens', async () => {
    const model = await serve(kind, [{ text: 'Reading both of them, one moment.', calls }, {}]);
    const { message, usage, sent } = await answer(model, { content: [picture] }, { content: [], isError: true });
    expect(message).toMatchObject({ text: 'Reading both of them, one moment.', calls });
    expect(JSON.stringify(sent)).toMatch(/"data":"AAAA"|data:image\/png;base64,AAAA/);
    expect(JSON.stringify(sent)).toMatch(/"is_error":true|Error: /);
    expect(usage.output).toBe(20);
    expect(usage.cacheRead).toBeGreaterThan(usage.uncached + usage.cacheWrite);
  });

  test('retries a rate limit and an overload with the same request', async () => {
    const { provider, requests } = await serve(kind, [{ status: 429 }, { status: 529 }, { text: 'Here' }]);
    expect((await provider.stream(start)).message.text).toBe('Here');
    expect(requests).toEqual([requests[0], requests[0], requests[0]]);
  });

  test('says what to do about a wrong key, without retrying', async () => {
    const { provider, requests } = await serve(kind, () => ({ status: 401 }));
    await expect(provider.stream(start)).rejects.toThrow('Check the API key');
    expect(requests).toHaveLength(1);
  });

  test('says when a reply starts, and can then be cancelled', async () => {
    const { provider } = await serve(kind, [{ hang: true }]);
    const stop = new AbortController();
    const reason = new Error('Cancelled');
    await expect(provider.stream(start, { signal: stop.signal, onStart: () => stop.abort(reason) })).rejects.toBe(
      reason,
    );
  });

  test('asks again when a reply breaks off or its connection is cut, and keeps none of it', async () => {
    const { provider, requests } = await serve(kind, [
      { calls, breakOff: 'ended' },
      { calls, breakOff: 'cut' },
      { text: 'Here' },
    ]);
    expect((await provider.stream(start)).message).toMatchObject({ text: 'Here', calls: [] });
    expect(requests).toEqual([requests[0], requests[0], requests[0]]);
  });

  test('never takes half a reply for a whole one', async () => {
    const broken = { calls, breakOff: 'ended' };
    const { provider } = await serve(kind, [broken, broken, broken, { calls, cutShort: true }]);
    await expect(provider.stream(start)).rejects.toThrow(Refusal);
    expect(await provider.stream(start)).toMatchObject({ cutShort: true, message: { calls: [] } });
  });

  test('can go on after an empty reply', async () => {
    const { provider } = await serve(kind, [{}, { text: 'Here' }]);
    const { message } = await provider.stream(start);
    expect((await provider.stream(append(start, message, { role: 'user', text: 'Well?' }))).message.text).toBe('Here');
  });

  test('is refused when a call has no result', async () => {
    await expect(answer(await serve(kind, [{ calls }, {}]), { content: [] })).rejects.toThrow('Each call needs');
  });
});

test('Anthropic gets its thinking back, and a reference alone in its result', async () => {
  const model = await serve('anthropic', [{ thinking: 'Hm', calls: calls.toReversed() }, {}]);
  const { sent } = await answer(model, { content: [picture], loads: ['look'] }, { content: [] });
  expect(sent[1].content[0]).toEqual({ type: 'thinking', thinking: 'Hm', signature: expect.any(String) });
  expect(sent[2].content.map(({ type }) => type)).toEqual(['tool_result', 'tool_result', 'text', 'image']);
  expect(sent[2].content[0].content).toEqual([{ type: 'tool_reference', tool_name: 'look' }]);
});

test('broken arguments from a local model reach the caller, and are not sent back', async () => {
  const model = await serve('openai', [{ calls: [{ name: 'read', input: '{"file":' }] }, {}]);
  const { message, sent } = await answer(model, { content: [], isError: true });
  expect(message.calls[0].input).toBe('{"file":');
  expect(sent[2].tool_calls[0].function.arguments).toBe('{}');
});
