import { expect, test } from 'vitest';
import { searchTools } from '../../shared/tool-search/search-tools.ts';
import { atWork } from '../channel/testing/channel.ts';
import { catalogue } from './catalogue.ts';
import { PHRASINGS } from './testing/phrasings.ts';

const topThree = (query: string) =>
  searchTools(catalogue, query)
    .slice(0, 3)
    .map(({ name }) => name);

test('the right tool is in the top three for at least 95 of 100 model-labelled phrasings', () => {
  const cases = Object.entries(PHRASINGS).flatMap(([tool, queries]) => queries.map((query) => ({ tool, query })));
  expect(cases).toHaveLength(100);
  const missed = cases.filter(({ tool, query }) => !topThree(query).includes(tool));
  expect(missed.length, JSON.stringify(missed)).toBeLessThanOrEqual(5);
});

test("a tool's own name finds it first", () => {
  for (const { name } of catalogue) expect(topThree(` ${name.toUpperCase()} `)[0]).toBe(name);
});

test('an empty result says so, suggests other words, and stays in the conversation as a miss', async () => {
  const { use, channels } = await atWork();
  const search = (query: string) => use('search_tool_bm25', { query });
  const found = await search('Renaming');
  expect([found.tools[0], found.miss]).toEqual([{ name: 'rename', description: expect.any(String) }, undefined]);
  for (const query of ['bake me a pizza', '']) {
    expect(await search(query)).toEqual({ tools: [], miss: true, message: expect.stringContaining('Try other words') });
  }
  expect(channels.conversation().events.flatMap((event) => (event.type === 'tool' ? event.label : []))).toEqual([
    'Find a tool for “Renaming”',
    'Miss: no tool found for “bake me a pizza”',
    'Miss: no tool found for “”',
  ]);
});
