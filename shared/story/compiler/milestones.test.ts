import { expect, test } from 'vitest';
import { FILE, storyOf } from '../testing/stories.ts';
import { stageQueries } from './stage-queries.ts';

test('a long way is remembered only for as long as the scenes on it, and those it calls, stay the same', () => {
  const chain = Array.from({ length: 200 }, (_, at) => `scene s${at}\n  call count\n  jump s${at + 1}\n`).join('');
  const text = (step) => `var n = 0\nscene count\n  set n += ${step}\n  return\n${chain}`;
  const story = storyOf(text(1), { start: 's0' });
  const countAt = (scene) => stageQueries.opening(story, { scene, line: 0 }).snapshot.state.variables.get('n');
  expect(['s199', 's70', 's128', 's64', 's63'].map(countAt)).toEqual([199, 70, 128, 64, 63]);
  story.update({ chapters: [{ file: FILE, text: text(2) }] });
  expect(['s150', 's199'].map(countAt)).toEqual([300, 398]);
});
