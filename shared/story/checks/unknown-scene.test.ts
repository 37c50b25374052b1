import { expect, test } from 'vitest';
import { expectMarks, storyOf } from '../testing/stories.ts';

test('an unknown scene or label is reported with the near name', () => {
  expectMarks(`
    scene garden
      label gate
      call gardn
           ~~~~~ unknown-scene: Did you mean "garden"?
      call garden.gaet
           ~~~~~~~~~~~ unknown-scene: Did you mean "gate"?
      > {visits(.pond)}
                ~~~~~ unknown-scene: no label called "pond"
      jump gate
           ~~~~ unknown-scene: write ".gate"`);
});

test('a name is the same whether its accents are composed or not', () => {
  expectMarks('scene caf\u00e9\n  jump cafe\u0301');
});

test('a missing start scene is reported on the manifest, and buries no scene', () => {
  expect(storyOf('scene intro\n  end', { start: 'intor' }).diagnostics()).toMatchObject([
    { code: 'unknown-scene', file: 'greenroom.json', line: 1, message: expect.stringContaining('"intro"') },
  ]);
});
