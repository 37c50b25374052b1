import { expect, onTestFinished, test } from 'vitest';
import { startStory } from './story-client.ts';

const file = 'chapters/one.story';

function start() {
  const story = startStory();
  onTestFinished(() => story.close());
  return story;
}

test('an answer covers the updates sent before it, and carries their version', async () => {
  const story = start();
  story.update({ version: 1, start: 'a', chapters: [{ file, text: 'scene a\n' }] });
  expect(await story.diagnostics()).toMatchObject({ version: 1, diagnostics: [{ code: 'dead-end' }] });
  story.update({ version: 2, chapters: [{ file, hunks: [{ line: 1, removed: [], added: ['  end\n'] }] }] });
  expect(await story.diagnostics()).toEqual({ version: 2, diagnostics: [] });
});

test('an answer never covers an update sent after it, however long the parse', async () => {
  const story = start();
  const chapters = Array.from({ length: 40 }, (_, chapter) => ({
    file: `chapters/${chapter}.story`,
    text: `scene s${chapter}\n${Array.from({ length: 200 }, (_, line) => `  > {${chapter} + ${line}}\n`).join('')}`,
  }));
  story.update({ version: 1, chapters });
  const before = story.outline();
  story.update({ version: 2, chapters: [{ file, text: 'scene a' }] });
  expect(await before).toMatchObject({ version: 1, chapters: { length: 40 } });
});

test('once the worker has failed, callers are rejected and not left waiting', async () => {
  const story = start();
  story.update({ chapters: [{ file, text: null }] });
  await expect(story.outline()).rejects.toThrow();
  await expect(story.diagnostics()).rejects.toThrow();
});

test('closing rejects the questions in flight', async () => {
  const story = start();
  await story.outline();
  const answer = expect(story.outline()).rejects.toThrow('closed');
  await story.close();
  await answer;
});

test('two stories share the worker and nothing else, and closing one leaves the other', async () => {
  const [one, other] = [start(), start()];
  one.update({ chapters: [{ file, text: 'scene a\n  end\n' }] });
  expect((await other.outline()).chapters).toEqual([]);
  await other.close();
  expect((await one.outline()).chapters).toHaveLength(1);
});
