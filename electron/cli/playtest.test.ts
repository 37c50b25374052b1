import { expect, test } from 'vitest';
import { makeProjectFolder } from '../project/testing/projects.ts';
import { greenroom, greenroomJson } from './testing/greenroom.ts';

const STORY = 'scene start\n  > Fog.\n  choice\n    * Stay ^stay00\n      end home\n    * Go\n      end away\n';

test('playtest counts endings and lines, and refuses a wrong number of runs', () => {
  const dir = makeProjectFolder({ 'chapters/1.story': STORY });
  const { status, runs, lines, endings } = greenroomJson('playtest', dir, '--runs', '50', '--seed', '7');
  expect([status, runs, lines, endings.home + endings.away]).toEqual([0, 50, 50, 50]);
  expect(greenroom('playtest', dir, '--runs', '0')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--runs takes'),
  });
});

test('test fails when any story test does', () => {
  const files = { 'chapters/1.story': STORY, 'tests/Go home.route': 'pick stay00 Stay\nend home\n' };
  expect(greenroomJson('test', makeProjectFolder(files))).toMatchObject({ status: 0, passed: 1, failed: 0 });
  const failing = {
    ...files,
    'tests/Off.route': 'pick stay00 Stay\nend away\n',
    'tests/Bytes.route': Uint8Array.of(255),
  };
  const { status, stdout } = greenroom('test', makeProjectFolder(failing));
  expect(status).toBe(1);
  expect(stdout).toContain('FAIL  Off\n      chapters/1.story:5: The route should end at "away", but ends at "home".');
  expect(stdout).toContain('1 of 3 tests passed.');
});
