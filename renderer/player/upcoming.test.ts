import { expect, test } from 'vitest';
import { assetKey } from '../../shared/runtime/asset-key.ts';
import { storyOf } from '../../shared/runtime/testing/scripts.ts';
import { scenesOf } from '../../shared/story/compiler/compile-story.ts';
import { stageQueries } from '../../shared/story/compiler/stage-queries.ts';
import { Reader } from './reader.ts';
import { upcoming } from './upcoming.ts';

const PLACES = ['past', 'left', 'door', 'called', 'after', 'never', 'far'];
const ADDRESSES = new Map([
  ...PLACES.map((name) => [assetKey('background', name), name] as const),
  [assetKey('sprite', 'ann', 'sad'), 'sad'],
  [assetKey('music', 'tide'), 'tide'],
]);

async function afterFirstLine(lines: string[], ...rest: string[]) {
  const story = storyOf(['background past', '> One', ...lines], ...rest);
  const load = async (name) => scenesOf(story)(name);
  const reader = new Reader(stageQueries.opening(story), load, { seed: 1, persistent: new Map() });
  await reader.next();
  return [...(await upcoming(reader, ADDRESSES)).keys()].sort();
}

test('the assets of every branch, call and scene next door are wanted, and no others', async () => {
  const choice = ['choice', '  * Left', '    background left', '    jump start', '  * Right', '    jump next'];
  expect(
    await afterFirstLine(
      ['call aside', 'background after', 'ann(sad): Oh.', ...choice],
      'character ann "Ann"',
      'scene aside\n  background called\n  return',
      'scene next\n  music tide\n  background door\n  end',
      'scene apart\n  background never\n  end',
    ),
  ).toEqual(['after', 'called', 'door', 'left', 'past', 'sad', 'tide']);
});

test('what lies far ahead or behind is not wanted', async () => {
  expect(await afterFirstLine([...Array<string>(300).fill('> On'), 'background far', 'end'])).toEqual([]);
});
