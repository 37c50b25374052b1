import { expect, test } from 'vitest';
import { atWork } from '../channel/testing/channel.ts';

test('an agent playtests the story, and runs and reads its tests', async () => {
  const { use } = await atWork({
    'chapters/1.story': 'scene start\n  > Fog.\n  end home\n',
    'tests/Home.route': 'end home\n',
    'tests/Off.route': 'end away\n',
  });
  expect(await use('playtest_story', { runs: 5 })).toMatchObject({ runs: 5, endings: [{ name: 'home', readers: 5 }] });
  expect(await use('run_story_tests', {})).toMatchObject({
    passed: 1,
    failed: 1,
    items: [{ name: 'Off', failures: [{ file: 'chapters/1.story', line: 3 }] }, { name: 'Home' }],
  });
  expect(await use('run_story_tests', { name: 'home' })).toMatchObject({ failed: 0, text: 'end home\n' });
});
