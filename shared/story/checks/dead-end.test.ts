import { test } from 'vitest';
import { expectMarks } from '../testing/stories.ts';

test('a scene must not run off its bottom', () => {
  expectMarks(`
    scene empty
          ~~~~~ dead-end
    scene talk
          ~~~~ dead-end: scene "talk"
      > And then?`);
});

test('branches close a scene only when all do and one must be taken', () => {
  expectMarks(`
    var n = 0
    scene closed
      if n == 0
        end
      elif n == 1
        return
      else
        jump open
    scene open
          ~~~~ dead-end
      if n == 0
        end
      elif n == 1
        end
    scene leaky
          ~~~~~ dead-end
      if n == 0
        > On.
      else
        end`);
});

test('a choice closes a scene when every option does', () => {
  expectMarks(`
    scene closed
      label top
      choice
        > Well?
        * {once} Again
          jump .top
        * Stop
          end
    scene open
          ~~~~ dead-end
      choice
        * Stop
          end
        * {else}`);
});

test('a label counts only when something jumps to it', () => {
  expectMarks(`
    scene never
      end
      label idle
    scene inner
          ~~~~~ dead-end
      jump .deep
      choice
        * Stop
          end
          label deep
    scene outer
          ~~~~~ dead-end
      jump outer
      label side
    scene other
      jump outer.side`);
});

test('a last call is a dead end only if it can come back', () => {
  expectMarks(`
    scene fine
      call finale
    scene finale
      end
    scene stuck
          ~~~~~ dead-end
      call aside
    scene aside
      jump back
    scene back
      return`);
});
