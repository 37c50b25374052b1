import { test } from 'vitest';
import { expectMarks } from '../testing/stories.ts';

test('a speaker must be a character, declared anywhere', () => {
  expectMarks(`
    scene a
      ines: Hello.
      Ines: Hello.
      ~~~~ unknown-character: Did you mean "ines"?
      a: Scenes are no speakers.
      ~ unknown-character: character a "Shown name"
      end
    character ines "Ines"`);
});
