import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { revise } from '../testing/revise.ts';
import { storyOf } from '../testing/stories.ts';
import { addChapter, moveChapter, retitleChapter } from './chapters.ts';
import { deletion } from './deletion.ts';
import { moveScene } from './scenes.ts';

const [ONE, TWO, THREE] = ['chapters/01-one.story', 'chapters/02-two.story', 'chapters/three.story'];
const sample = () =>
  storyOf(
    {
      [ONE]:
        'chapter One\n\n// First.\nscene a\n  set n = n\n  jump b\n\nvar n = 0\n\n// Second.\n\nscene b\n  jump c\n',
      [TWO]: '\uFEFFscene c\r\n  > Hm. ^abc123\r\n  jump d\r\n',
      [THREE]: 'scene d\n  > Hm.\n  end',
    },
    { start: 'a' },
  );
const scenes = (story) => story.outline().chapters.flatMap((chapter) => chapter.scenes);
const titles = (story) => story.outline().chapters.map(({ title }) => title);
const address = ({ name, file, line }) => ({ name, file, line: line + 1 });
const moves = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat()), { maxLength: 8 });

test('scenes moved anywhere keep their synopses and ids, and each file its line ends', async () => {
  const essence = (story) =>
    scenes(story)
      .map(({ name, synopsis }) => [name, synopsis, story.scene(name).body.map(({ id }) => id)].join())
      .sort();
  await fc.assert(
    fc.property(moves, (picks) => {
      const story = sample();
      for (const [which, where, slot] of picks) {
        const [scene, file] = [story.scenes()[which % 4], story.files()[where % 3]];
        const before = story.scenes(file)[slot % 4];
        const move = moveScene(story, { scene: address(scene), file, before: before && address(before) });
        revise(story, move);
        expect(address(story.scene(scene.name))).toMatchObject(move.place);
        const names = story.scenes(file).map(({ name }) => name);
        if (before !== scene) expect(names[names.indexOf(scene.name) + 1]).toBe(before?.name);
        expect(story.lines(ONE).join('')).not.toMatch(/[\r\uFEFF]/);
      }
      expect(essence(story)).toEqual(essence(sample()));
      expect(story.diagnostics()).toEqual([]);
    }),
    { seed: 4 },
  );
});

test('chapters come in the order that they were put in, whatever their titles', async () => {
  await fc.assert(
    fc.property(moves, (picks) => {
      const story = sample();
      for (const title of ['Two', ': [3] // {x}'])
        revise(story, retitleChapter(story, { file: story.files()[title === 'Two' ? 1 : 2], title }));
      revise(story, addChapter(story, { title: '1984', before: story.files()[1] }));
      const order = ['One', '1984', 'Two', ': [3] // {x}'];
      for (const [which, where] of picks) {
        const [title, next] = [order[which % 4], order[where % 5]];
        revise(story, moveChapter(story, { file: story.files()[which % 4], before: story.files()[where % 5] }));
        if (title === next) continue;
        order.splice(which % 4, 1);
        order.splice(next ? order.indexOf(next) : 3, 0, title);
      }
      expect(titles(story)).toEqual(order);
      expect(story.diagnostics().filter(({ severity }) => severity === 'error')).toEqual([]);
    }),
    { seed: 4 },
  );
});

test('moving a chapter renames only its own file', () => {
  expect(moveChapter(sample(), { file: THREE, before: TWO }).edits).toEqual([
    { kind: 'rename', file: THREE, to: 'chapters/01b-three.story' },
  ]);
});

test('a delete tells what points there, and takes no variable along', () => {
  const story = sample();
  expect(deletion(story, { file: TWO }).dangling).toMatchObject([{ scene: 'b', role: 'jump' }]);
  revise(story, deletion(story, { file: ONE, scene: address(story.scene('a')) }));
  expect(story.start).toBe('b');
  revise(story, deletion(story, { file: ONE }));
  expect(story.lines(TWO).join('')).toBe('\uFEFFvar n = 0\r\n\r\nscene c\r\n  > Hm. ^abc123\r\n  jump d\r\n');
});
