import { expect, test } from 'vitest';
import { append } from './conversation.ts';
import { prune } from './prune.ts';

const reply = { role: 'assistant', text: '', calls: [] };
const output = (size) => ({
  role: 'results',
  results: [{ callId: 'a', content: [{ type: 'text', text: 'x'.repeat(size) }], loads: ['look'] }],
});
const start = { system: '', resident: [], withheld: [], messages: [{ role: 'user', text: 'Begin' }] };

test('output that the model has not read is never pruned, however large', () => {
  const conversation = append(start, reply, output(500_000));
  expect(prune(conversation)).toBe(conversation);
});

test('a prune keeps recent output and loaded tools, and is not repeated', () => {
  const pruned = prune(append(start, reply, output(500_000), reply, output(1000), reply, output(1000)));
  expect(pruned.messages[2].results).toEqual([
    { callId: 'a', content: [{ type: 'text', text: 'Old output, removed to save room.' }], loads: ['look'] },
  ]);
  expect(pruned.messages.slice(3)).toEqual([reply, output(1000), reply, output(1000)]);
  expect(prune(pruned)).toBe(pruned);
});
