import { execFileSync } from 'node:child_process';
import { Text } from '@codemirror/state';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { atWork, ONE, PNG, STORY, TWO } from '../channel/testing/channel.ts';
import { listTools } from './catalogue.ts';
import { EXAMPLE } from './guide.ts';
import { excerpt } from './text.ts';

test('`greenroom tools` prints the same list, without loading SQLite or the SDK', () => {
  const guard = `import { registerHooks } from 'node:module';
    registerHooks({ resolve(name, context, next) {
      if (/sqlite|modelcontextprotocol/.test(name)) throw new Error(name);
      return next(name, context);
    } });`;
  const flags = ['--import', `data:text/javascript,${encodeURIComponent(guard)}`];
  const printed = execFileSync(process.execPath, [...flags, 'electron/cli/main.ts', 'tools', '--json']);
  expect(JSON.parse(printed.toString())).toEqual({
    tools: listTools(),
    resident: expect.arrayContaining(['read_script', 'edit_script', 'find_text', 'report_builder_event']),
  });
});

test('bad arguments and unknown tools are refusals of the usual shape', async () => {
  const { raw, seat } = await atWork();
  for (const [name, args, cause] of [
    ['read_scripts', {}, 'read_script'],
    ['read_script', null, 'seat'],
    ['read_script', { seat, file: 7 }, 'file'],
    ['read_script', { seat, scene: 'atic' }, 'Did you mean "attic"'],
    ['read_script', { seat, file: ONE, from: 99 }, 'no line 99'],
    ['edit_script', { seat, edits: [] }, 'version'],
    ['wait_for_builder_command', { seat }, 'cursor'],
  ] as const) {
    const { isError, structuredContent, content } = await raw(name, args);
    expect([isError, structuredContent]).toEqual([true, { status: 'error', message: expect.stringContaining(cause) }]);
    expect(content).toEqual([{ type: 'text', text: JSON.stringify(structuredContent) }]);
  }
});

test('a file argument reaches only story files of its own kind', async () => {
  const { use, write, permit, project } = await atWork({ ...STORY, '.env': 'KEY=hush', '.git/config': 'hush' });
  permit({ delete: true });
  const { version } = project;
  for (const file of [
    '.env',
    '.git/config',
    '../out.story',
    'chapters/../.env',
    'notes/../../x.md',
    'greenroom.json',
  ]) {
    const replies = [
      ...['read_script', 'read_note', 'view_asset'].map((name) => use(name, { file })),
      ...['create_chapter', 'write_note', 'remove_chapter', 'remove_asset', 'add_asset'].map((name) =>
        write(name, { file, text: 'x', base64: PNG.toString('base64') }),
      ),
      write('edit_script', { edits: [{ file, find: 'KEY', replace: 'x' }] }),
    ];
    for (const reply of await Promise.all(replies)) expect(reply.status).toBe('error');
  }
  expect(project.version).toBe(version);
});

test('a scene is read without ids, marked as untrusted', async () => {
  const { use, project } = await atWork({
    [ONE]: '\uFEFFscene a ^aaaaaa\r\n  > One. ^bbbbbb\r\n  end\r\nscene b\r\n  end\r\n',
  });
  expect(await use('read_script', { scene: 'a' })).toMatchObject({
    text: 'scene a\n  > One.\n  end',
    version: project.version,
    untrusted: expect.any(String),
  });
});

test('find must match once, a line picks among several, and CRLF is no obstacle', async () => {
  const { write, edit, project } = await atWork();
  const pick = (line?: number) => write('edit_script', { edits: [{ file: TWO, find: 's.', replace: 's!', line }] });
  expect((await pick()).message).toContain('lines 3, 4');
  expect((await pick(2)).message).toContain('does not start on line 2');
  expect((await pick(4)).status).toBe('applied');
  expect((await edit('> Roses.\r\n  > Thorns!', '> Roses.\r\n  > Ivy.', TWO)).status).toBe('applied');
  expect(project.text(TWO)!.toString()).toBe(STORY[TWO].replace('Thorns', 'Ivy'));
  expect((await edit('ADA:  hello', 'x')).message).toContain('Line 5 is close');
  const overlapping = ['The clock', 'clock ticks'].map((find) => ({ file: ONE, find, replace: 'x' }));
  expect((await write('edit_script', { edits: overlapping })).message).toContain('overlap');
});

test("three calls replace a chapter's music", async () => {
  const { use, write, read } = await atWork();
  const { assets } = await use('list_assets', { kind: 'music' });
  expect(assets).toMatchObject([{ name: 'calm', usedAt: [`${ONE}:4`] }, { name: 'storm' }]);
  const { matches, version } = await use('find_text', { text: 'music', file: ONE });
  const edits = [{ file: ONE, line: matches[0].line, find: matches[0].text, replace: '  music storm' }];
  await write('edit_script', { version, edits });
  expect(read(ONE)).toContain('music storm');
});

test('notes are made, read and changed in part', async () => {
  const { use, write, read, joined } = await atWork();
  expect(joined.notes).toEqual(['notes/world.md']);
  await write('write_note', { file: 'Café voices', text: 'Dry.\r\nQuick.' });
  await write('write_note', { file: 'notes/café voices.md', find: 'Dry', text: 'Warm' });
  expect(read('notes/Café voices.md')).toBe('Warm.\nQuick.\n');
  expect((await use('read_note', { file: 'world' })).text).toBe(STORY['notes/world.md']);
});

test('an asset is added only if its bytes suit its name, and is seen as an image', async () => {
  const { write, raw, seat } = await atWork();
  const add = (file: string, base64 = PNG.toString('base64')) => write('add_asset', { file: `assets/${file}`, base64 });
  expect((await add('music/song.ogg')).message).toContain('a .png file');
  expect((await add('backgrounds/a.png', 'https://example.com/a.png')).message).toContain('not base64');
  expect((await add('backgrounds/a.svg', btoa('<html><svg></svg></html>'))).message).toContain('no known');
  expect((await add('backgrounds/a.png', 'A'.repeat(29_000_000))).message).toContain('20 MB');
  expect((await add('backgrounds/a.svg', btoa('<?xml version="1.0"?>\n<svg></svg>'))).status).toBe('applied');
  expect((await add('sprites/ada/calm.PNG')).status).toBe('applied');
  const { content } = await raw('view_asset', { seat, file: 'assets/sprites/ada/calm.png' });
  expect(content[1]).toEqual({ type: 'image', mimeType: 'image/png', data: PNG.toString('base64') });
});

test('results stay under 10,000 characters, and paging misses nothing', async () => {
  const scenes = Array.from(
    { length: 400 },
    (_, n) => `scene s${n}\n  nobody: ${'"Quoted" words. '.repeat(5)}\n  end\n`,
  );
  const { use, write, channels, join } = await atWork({ [ONE]: scenes.join('') });
  const small = (reply: object) => expect(JSON.stringify(reply).length).toBeLessThan(10_000);
  for (const [name, args, list] of [
    ['get_outline', {}, 'items'],
    ['find_text', { text: 'words' }, 'matches'],
    ['check_story', {}, 'diagnostics'],
  ] as const) {
    const seen = [];
    let reply;
    do {
      small((reply = await use(name, { ...args, offset: seen.length })));
      seen.push(...reply[list]);
    } while (reply.more);
    expect(new Set(seen.map((item) => JSON.stringify(item))).size).toBe(reply.total);
  }
  small(await use('read_script', { file: ONE }));
  small(await write('create_chapter', { file: '02', text: scenes.join('').replaceAll('scene s', 'scene t') }));
  channels.send('x'.repeat(6000), { selection: { fromLine: 1, toLine: 999, text: scenes.join('') } });
  small(await (await join('other')).poll(0));
});

test('reading on from where each excerpt stops gives the whole text back', async () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom('a', '"', '😀', ' '), maxLength: 40 }), { minLength: 1 });
  const property = fc.property(lines, (all) => {
    let [read, from, column] = ['', 1, 0];
    for (;;) {
      const { text, more } = excerpt(Text.of(all), { from, column }, 30) as { text: string; more?: string };
      read += text;
      if (!more) break;
      [from = 1, column = 0] = more.match(/\d+/g)!.map(Number);
      if (column === 0) read += '\n';
    }
    expect(read).toBe(all.join('\n'));
  });
  await fc.assert(property, { seed: 1 });
});

test("the guide's example has no errors", async () => {
  const { use } = await atWork({ [ONE]: EXAMPLE });
  const { diagnostics } = await use('check_story');
  expect(diagnostics.filter(({ code }: { code: string }) => code !== 'missing-asset')).toEqual([]);
});
