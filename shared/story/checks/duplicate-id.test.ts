import { test } from 'vitest';
import { expectMarks } from '../testing/stories.ts';

test('a written id is used once, while a repeated line needs none', () => {
  expectMarks(`
    scene a
      > Again.
      > Again.
      > One. ^abc123
      jump b
    scene b
      > Two. ^abc123
      ~~~~~~ duplicate-id: ^abc123
      end`);
});
