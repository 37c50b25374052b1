import { expect, test } from 'vitest';
import { atWork, ONE } from '../channel/testing/channel.ts';

test('the stage is not seen without a window, nor past the end of a chapter', async () => {
  const { use } = await atWork();
  expect((await use('view_stage', { file: ONE, line: 3 })).message).toContain('window');
  expect((await use('view_stage', { file: ONE, line: 999 })).message).toContain('no line 999');
});
