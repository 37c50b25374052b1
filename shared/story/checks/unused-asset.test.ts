import { expect, test } from 'vitest';
import { storyOf } from '../testing/stories.ts';

test('an asset or a pose that no line uses is reported on its own file', () => {
  const assets = ['music/a.ogg', 'music/b.ogg', 'sprites/x/glad.png', 'sprites/x/sad.png', 'voice/en/abc123.ogg'];
  const story = storyOf('character y "Y" sprites x\nscene s\n  music A\n  y (sad): Oh.\n  end', { assets });
  expect(story.diagnostics()).toMatchObject([
    { code: 'unused-asset', severity: 'warning', file: 'assets/music/b.ogg' },
    { code: 'unused-asset', file: 'assets/sprites/x/glad.png' },
  ]);
});
