import { test } from 'vitest';
import { expectMarks } from '../testing/stories.ts';

test('a variable that no line names is unused, even if a parameter shares its name', () => {
  expectMarks(`
    var shown = 1
    var idle = 1
        ~~~~ unused-variable
    scene a(idle)
      > {shown} {idle}
      end`);
});
