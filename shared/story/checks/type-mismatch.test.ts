import { expect, test } from 'vitest';
import { expectMarks, storyOf } from '../testing/stories.ts';

test('a variable keeps its type', () => {
  expectMarks(`
    var n = -1
    var s = ""
    scene a
      set n = "many"
              ~~~~~~ type-mismatch: "n" holds a number, but this is text
      set s += "!"
      set s -= "!"
          ~ type-mismatch
      ask n "How many?"
          ~ type-mismatch: reads text
      end`);
});

test('operators, conditions and functions get what they need, and one fault is one error', () => {
  expectMarks(`
    var n = 0
    scene a
      if n
         ~ type-mismatch: "n" is a number
        set n = n + "x" + 1
                ~~~~~~~ type-mismatch
      > {not n} {n > 1 ? 1 : "x"}
             ~ type-mismatch
                 ~~~~~~~~~~~~~~~ type-mismatch
      > {random(1)} {max(1, 2, true)}
         ~~~~~~~~~ type-mismatch: takes 2 values
                               ~~~~ type-mismatch
      end`);
});

test('a scene is given as many values as it has parameters, which may hold anything', () => {
  expectMarks(`
    scene a
      call b
           ~ type-mismatch: takes 1 value (x), but is given 0
      call b(1)
      jump a(1)
           ~ type-mismatch: takes no values
    scene b(x)
      label again
      if x
        set x = x + 1
        jump .again
      return`);
  expect(storyOf('scene a(x)\n  end', { start: 'a' }).diagnostics()).toMatchObject([{ code: 'type-mismatch' }]);
});
