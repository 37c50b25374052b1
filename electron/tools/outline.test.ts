import { expect, test } from 'vitest';
import { atWork } from '../channel/testing/channel.ts';

test('the outline carries the openings of notes, the cast and the synopses', async () => {
  const { use } = await atWork({
    'notes/World.md': `# Tides\n\nTwo moons.${' More.'.repeat(5000)}`,
    'chapters/09.story': 'character zed "Zed"\n// Zed waits.\nscene pier\n  end\n',
  });
  const { items, next } = await use('get_outline', {});
  expect(items[0]).toEqual({ note: 'notes/World.md', opening: expect.stringMatching(/^# Tides Two moons.{0,200}…$/) });
  expect(items).toContainEqual(expect.objectContaining({ character: 'zed', shownName: 'Zed' }));
  expect(items).toContainEqual(expect.objectContaining({ scene: 'pier', synopsis: 'Zed waits.' }));
  expect(next).toContain('read_note');
});
