import { expect, test } from 'vitest';
import { anthropicRequest } from '../../../shared/runner/anthropic-request.ts';
import { addUsage, cacheRate } from '../../../shared/runner/provider.ts';
import { longRun, TURNS } from '../testing/long-run.ts';
import { PromptCache, withoutMarkers } from '../testing/prompt-cache.ts';

const pages = (size) => (read) => `Page ${read}. `.padEnd(size, 'The tide came in. ');
const loadsIn = (request) => JSON.stringify(request).match(/"tool_reference"/g)?.length ?? 0;

/** The turns whose request does not begin with all of the one before, up to its closing brackets. */
function rewrites(requests) {
  const sent = requests.map(withoutMarkers);
  return [...sent.keys()].filter(
    (turn) => turn > 0 && !sent[turn].startsWith(sent[turn - 1].replace(/\](,"stream":true)?\}$/, ',')),
  );
}

test.each([
  ['anthropic', true, 4],
  ['anthropic', false, 0],
  ['openai', false, 0],
])('each request extends the one before, except at a prune (%s, deferral %s)', async (kind, deferral, loads) => {
  const { requests, prunes } = await longRun(kind, deferral, pages(5000));
  expect(requests).toHaveLength(TURNS);
  expect(prunes).toHaveLength(1);
  expect(rewrites(requests)).toEqual(prunes);
  const [before, after] = requests.slice(prunes[0] - 1).map(({ messages }) => JSON.stringify(messages).length);
  expect(after).toBeLessThan(before / 3);
  expect(loadsIn(requests.at(-1))).toBe(loads);
});

test('four breakpoints mark the resident tools, the system text and two tails, and 90% is read (simulated)', async () => {
  const { requests } = await longRun('anthropic', true, pages(2000));
  const ttl = (blocks) => blocks.at(-1).cache_control?.ttl;
  for (const [turn, { tools, system, messages }] of [...requests.entries()].slice(1)) {
    const tails = [messages[requests[turn - 1].messages.length - 1], messages.at(-1)].map(({ content }) => content);
    const resident = tools.filter((tool) => !tool.defer_loading);
    expect([resident, system, ...tails].map(ttl)).toEqual(['1h', '1h', '5m', '5m']);
  }
  const cache = new PromptCache();
  expect(cacheRate(requests.map((body) => cache.send(body)).reduce(addUsage))).toBeGreaterThan(0.9);
});

test('the simulated cache misses what has expired, changed or fallen out of reach', () => {
  const tool = { name: 'read', inputSchema: { type: 'object' } };
  const request = (length, withheld = []) => {
    const messages = Array.from({ length }, () => ({ role: 'user', text: 'Go on' }));
    return anthropicRequest({ system: 'Help. '.repeat(1000), resident: [tool], withheld, messages }, 'model');
  };
  const readBy = (body, minute) => {
    const cache = new PromptCache();
    cache.send(request(1));
    return cache.send(body, minute).cacheRead;
  };
  const fixed = readBy(request(2), 6);
  expect(fixed).toBeGreaterThan(1000);
  expect(readBy(request(2), 4)).toBeGreaterThan(fixed);
  expect(readBy(request(30), 4)).toBe(fixed);
  expect(readBy(request(2), 61)).toBe(0);
  expect(readBy(request(2, [{ ...tool, name: 'look' }]), 0)).toBe(0);
});
