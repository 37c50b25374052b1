import { Compiler } from 'inkjs/full';
import { expect, test } from 'vitest';
import { greenroomJson } from '../../electron/cli/testing/greenroom.ts';
import { makeFolder } from '../../electron/project/testing/projects.ts';
import { FAMILY_NAMES, generateFamily } from './families.ts';
import { generateStory } from './generate.ts';

test('a seed gives one story, and another seed another', () => {
  const story = generateStory({ words: 2000, seed: 1 });
  expect(generateStory({ words: 2000, seed: 1 })).toEqual(story);
  expect(generateStory({ words: 2000, seed: 2 }).ink).not.toBe(story.ink);
});

test.each([
  ['story 1', generateStory({ words: 20_000, seed: 1 })],
  ['story 2', generateStory({ words: 20_000, seed: 2 })],
  ...FAMILY_NAMES.map((family) => [family, generateFamily(family, { words: 10_000, seed: 1, faults: 6 })]),
])('%s has no problems, and reads the same in ink', (_, { files, ink }) => {
  const dir = makeFolder(files);
  expect(greenroomJson('check', dir)).toEqual({ status: 0, diagnostics: [] });

  const story = new Compiler(ink).Compile();
  const lines: string[] = [];
  const picks: number[] = [];
  while (story.canContinue) {
    lines.push(
      story
        .Continue()
        .replace(/^\w+: |<.*?>/g, '')
        .trim(),
    );
    if (story.canContinue || story.currentChoices.length === 0) continue;
    // A planted error lies behind the second of two options, which is never picked.
    const offered = story.currentChoices.length;
    picks.push(offered > 2 ? (picks.length % offered) + 1 : 1);
    story.ChooseChoiceIndex(picks.at(-1) - 1);
  }
  const { steps } = greenroomJson('play', dir, '--choices', picks.join());
  expect(steps.filter(({ type }) => type === 'line').map(({ text }) => text)).toEqual(lines.filter(Boolean));
  expect(steps.at(-1).type).toBe('end');
});
