import { test } from 'vitest';
import { expectMarks } from '../testing/stories.ts';

test('scenes that only lead to each other are out of reach', () => {
  expectMarks(
    `
    scene a
      call b
      > {visited(c)}
      end
    scene b
      return
    scene c
          ~ unreachable-scene
      jump d
    scene d
          ~ unreachable-scene
      jump c`,
    { start: 'a' },
  );
});
