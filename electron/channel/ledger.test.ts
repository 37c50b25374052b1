import { expect, test } from 'vitest';
import { Ledger } from './ledger.ts';
import { atWork, ONE, PNG, reopenChannels, STORY, TWO } from './testing/channel.ts';

const LAWN = 'assets/backgrounds/lawn.png';
const WITH_BOB = { ...STORY, [TWO]: STORY[TWO].replace('> Roses.', 'bob: Roses.') };

test.each([
  ['edit_script', { edits: [{ file: TWO, find: 'scene garden', replace: 'scene yard' }] }, 'unknown-scene', ONE],
  ['create_chapter', { file: '00', text: 'scene garden\n  end' }, 'duplicate-name', TWO],
  ['remove_chapter', { file: TWO }, 'unknown-scene', ONE],
  ['remove_asset', { file: LAWN }, 'missing-asset', TWO],
  [
    'add_asset',
    { file: 'assets/backgrounds/a.png', base64: PNG.toString('base64') },
    'unused-asset',
    'assets/backgrounds/a.png',
  ],
  ['set_story', { start: 'garden' }, 'unreachable-scene', ONE],
])('%s tells what it caused, wherever that is, and only once', async (tool, args, code, file) => {
  const { write, permit } = await atWork();
  permit({ delete: true });
  expect((await write(tool, args)).diagnostics).toContainEqual(expect.objectContaining({ code, file }));
  expect((await write('write_note', { file: 'style', text: 'Short.' })).diagnostics).toEqual([]);
  expect((await write('describe_asset', { file: 'assets/music/calm.wav', tags: ['soft'] })).diagnostics).toEqual([]);
});

test('a problem that was fixed by one tool and brought back by another is new again', async () => {
  const { write, permit, edit } = await atWork();
  permit({ delete: true });
  expect((await write('remove_asset', { file: LAWN })).diagnostics).toHaveLength(1);
  expect((await edit('scene garden', '\nscene garden', TWO)).diagnostics).toEqual([]);
  expect((await write('add_asset', { file: LAWN, base64: PNG.toString('base64') })).diagnostics).toEqual([]);
  expect((await write('remove_asset', { file: LAWN })).diagnostics).toMatchObject([{ code: 'missing-asset', line: 3 }]);
});

test('a second instance is told after a restart and a late "Allow once", and the first is not', async () => {
  const first = await atWork(WITH_BOB);
  first.permit({}, 'always');
  expect((await first.briefly('edit_script', first.editing('> Thorns.', 'bob: Thorns.', TWO))).status).toBe('pending');
  await first.quit();

  const { channels, approval, call, permit, project } = await reopenChannels(first.root, first.home);
  await channels.decide({ id: (await approval()).id, allow: true });
  const { seat, commandId } = first;
  const { result } = await call('wait_for_builder_command', { seat, cursor: 1 });
  expect(result.diagnostics).toMatchObject([{ code: 'unknown-character', line: 4 }]);
  permit({});
  const edits = [{ file: TWO, find: 'scene garden', replace: '\nscene garden' }];
  const moved = await call('edit_script', { seat, commandId, version: project.version, edits });
  expect(moved).toMatchObject({ status: 'applied', diagnostics: [] });
});

test('the settings of the story need "Edit content", and change together', async () => {
  const { write, permit, project } = await atWork();
  await write('set_story', { title: 'A "Long" Night', language: 'ur' });
  expect(project.manifest).toMatchObject({ title: 'A "Long" Night', language: 'ur', start: 'hall' });
  permit({ edit: false });
  expect((await write('set_story', { title: 'No' })).status).toBe('blocked');
  expect((await write('write_note', { file: 'theme.css', text: 'p {}' })).status).toBe('blocked');
});

test('the problems of a renamed chapter have only moved', async () => {
  const { write, permit } = await atWork(WITH_BOB);
  permit({ delete: true });
  expect(await write('rename', { target: TWO, to: '02-garden' })).toMatchObject({ status: 'applied', diagnostics: [] });
});

test('a staged rewrite tells its new instances when it is resolved', async () => {
  const { write } = await atWork(WITH_BOB);
  const { id } = await write('ast_edit', { pattern: 'ada: $TEXT', replacement: 'bob: $TEXT' });
  const { diagnostics } = await write('resolve', { id, action: 'apply' });
  expect(diagnostics).toMatchObject([{ code: 'unknown-character', file: ONE }]);
});

test('what a command knew is forgotten once it has ended', () => {
  const [none, one] = [new Map(), new Map([[ONE, [{ severity: 'error', code: 'syntax', message: 'No.', line: 1 }]]])];
  const newsAfter = (isOpen: boolean) => {
    const ledger = new Ledger();
    ledger.news(1, 'command', none, none);
    ledger.keepOnly(() => isOpen);
    return ledger.news(1, 'command', one, one).length;
  };
  expect([newsAfter(true), newsAfter(false)]).toEqual([1, 0]);
});
