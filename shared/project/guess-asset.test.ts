import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileFor, guessAsset } from './guess-asset.ts';
import { checkNewPath } from './paths.ts';

const [CUT_OUT, FULL, SHORT, LONG] = [{ isCutOut: true }, { isCutOut: false }, { seconds: 2 }, { seconds: 90 }];

test.each([
  ['Mira - happy (final).PNG', CUT_OUT, 'sprites/mira/happy'],
  ['Old Tom/Old Tom cross v2.png', CUT_OUT, 'sprites/old_tom/cross'],
  ['Sprites/Ada.jpg', FULL, 'sprites/ada/default'],
  ['Ines/tired.jpg', FULL, 'sprites/Ines/tired'],
  ['BG Harbour night.jpeg', CUT_OUT, 'backgrounds/harbour_night'],
  ['بندرگاہ.png', FULL, 'backgrounds/بندرگاہ'],
  ['01 The\u0300me.mp3', SHORT, 'music/thème'],
  ['SFX/Rain.wav', LONG, 'sounds/rain'],
  ['sea.ogg', LONG, 'music/sea'],
])('%s is taken for what it is', (path, content, file) => {
  expect(fileFor(guessAsset(path, content, {}, ['Ines']), 'x')).toBe(`assets/${file}.x`);
});

test('any name becomes one that every system can store', async () => {
  const property = fc.property(fc.string({ unit: 'binary', maxLength: 200 }), fc.boolean(), (path, isCutOut) => {
    const guess = guessAsset(path, { isCutOut }, {}, []);
    expect(checkNewPath(fileFor(guess, 'png'))).toBe(guess.kind);
  });
  await fc.assert(property, { seed: 1 });
});
