import { test } from 'vitest';
import { expectMarks } from '../testing/stories.ts';

test('a variable is looked for wherever an expression can stand', () => {
  expectMarks(`
    var coins = 0
    character c "{nick}"
                  ~~~~ unknown-variable
    scene a
      set coin = coins
          ~~~~ unknown-variable: Did you mean "coins"?
      > [b][cycle]x|{gold}[/cycle][/b]
                     ~~~~ unknown-variable: var gold =
      choice
        * {if rich} Pay
              ~~~~ unknown-variable
      end`);
});

test('a parameter is known in its own scene alone', () => {
  expectMarks(`
    scene greet(who)
      > {who}
      return
    scene other
      > {who}
         ~~~ unknown-variable
      end`);
});
