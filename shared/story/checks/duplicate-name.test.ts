import { expect, test } from 'vitest';
import { expectMarks, storyOf } from '../testing/stories.ts';

test('a name is declared once in its namespace', () => {
  expectMarks(`
    var x = 0
    character x "X"
    character x "Y"
              ~ duplicate-name: character called "x"
    scene x
      label x
      label x
            ~ duplicate-name: label
      set x = 1
      end
    scene y(p, p)
               ~ duplicate-name: parameter
      end`);
});

test('the later chapter is the one at fault', () => {
  const story = storyOf({ 'chapters/10.story': 'scene a\n  end', 'chapters/2.story': 'scene a\n  end' });
  expect(story.diagnostics()).toMatchObject([{ code: 'duplicate-name', file: 'chapters/10.story' }]);
});
