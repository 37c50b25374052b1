import { expect, test } from 'vitest';
import { Agent } from './agent.ts';

test('a conversation has an end even where the provider counts no tokens', () => {
  const agent = new Agent({ tiers: { system: '', resident: [], withheld: [] } } as never);
  for (let told = 0; told < 1000; told++) agent.tell('Go on');
  expect(agent.isFull).toBe(false);
  agent.tell('Go on');
  expect(agent.isFull).toBe(true);
});
