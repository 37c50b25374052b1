import { expect, test } from 'vitest';
import { plainText } from '../../shared/runtime/spans.ts';
import { storyOf } from '../../shared/runtime/testing/scripts.ts';
import { scenesOf } from '../../shared/story/compiler/compile-story.ts';
import { stageQueries } from '../../shared/story/compiler/stage-queries.ts';
import { Reader } from './reader.ts';

const SCRIPT = ['music tide', 'choice', '  * Stay', '    end', '  * Go', '> One', '> Two', '> Three', 'end'];

function open(lines: string[]) {
  const story = storyOf(lines);
  return [stageQueries.opening(story), async (name) => scenesOf(story)(name)] as const;
}

/** Picks "Go", reads up to "Two", and then meets an edit. */
async function afterEdit(old: string, ...replacement: string[]) {
  const reader = new Reader(...open(SCRIPT), { seed: 1, persistent: new Map() });
  await reader.next();
  reader.answer(await reader.next(), 1);
  await reader.next();
  await reader.next();
  const edited = SCRIPT.flatMap((line) => (line === old ? replacement : line));
  const [again, beat] = await Reader.retrace(...open(edited), reader.trail);
  return [again.playthrough.stage.music, beat.type === 'line' ? plainText(beat.spans) : beat.type];
}

test.each([
  ['hears new music', ['music tide', 'music storm'], ['storm', 'Two']],
  ['stays on the line when lines are added above it', ['> One', '> Zero', '> One'], ['tide', 'Two']],
  ['sees the line reworded', ['> Two', '> Deux'], ['tide', 'Deux']],
  ['keeps their pick when an option is added above it', ['  * Go', '  * Hide', '    end', '  * Go'], ['tide', 'Two']],
  ['is asked again when their pick is gone', ['  * Go'], ['tide', 'choice']],
])('after an edit, a reader %s', async (_, edit, expected) => {
  expect(await afterEdit(...edit)).toEqual(expected);
});
