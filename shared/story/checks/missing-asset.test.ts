import { test } from 'vitest';
import { expectMarks } from '../testing/stories.ts';

test('assets are found whatever their letter case, and missed with the near name', () => {
  const assets = ['backgrounds/Old Mill.JPG', 'sounds/rain.ogg', 'music/01-theme.mp3', 'sprites/Ines/Happy.png'];
  expectMarks(
    `
    character i "Ines" sprites ines
    scene a
      background "old mill"
      background "#000"
      ambience rain
      music 01-theme
      music rain
            ~~~~ missing-asset: assets/music/
      sound rian
            ~~~~ missing-asset: Did you mean "rain"?
      show i
      i (hapy): Hello.
         ~~~~ missing-asset: Did you mean "Happy"?
      show lantern
           ~~~~~~~ missing-asset: assets/sprites/lantern/
      end`,
    { assets },
  );
});
