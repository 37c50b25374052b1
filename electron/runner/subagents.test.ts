import { expect, onTestFinished, test, vi } from 'vitest';
import { fanOut } from './subagents.ts';

test.each(['streams', 'stalls'])('the first task starts alone, and the rest follow when it %s', async (how) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const started = [];
  const first = Promise.withResolvers();
  const answers = fanOut(['a', 'b', 'c'], async (task, onStart) => {
    started.push(onStart);
    return task === 'a' ? first.promise : task;
  });
  await vi.advanceTimersByTimeAsync(9000);
  expect(started).toHaveLength(1);
  if (how === 'streams') started[0]();
  await vi.advanceTimersByTimeAsync(how === 'streams' ? 0 : 1000);
  expect(started).toHaveLength(3);
  first.reject(new Error('Down'));
  expect(await answers).toEqual([{ failed: 'Down' }, { answer: 'b' }, { answer: 'c' }]);
});
