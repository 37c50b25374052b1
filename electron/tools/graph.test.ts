import { expect, test } from 'vitest';
import { atWork, ONE, PNG, STORY, TWO } from '../channel/testing/channel.ts';

const FILES = {
  ...STORY,
  'greenroom.json': '{"format": 1, "title": "T", "start": "hall", "language": "en"}',
  'chapters/03.story':
    'var late = true\ncharacter cat "Cat"\nscene porch\n  show cat calm\n  if late\n    music storm\n  jump hall\n',
  'assets/sprites/cat/calm.png': PNG,
};

test('an agent finds definitions, uses, routes and impact', async () => {
  const { use } = await atWork();
  expect((await use('find_references', { target: 'ada' })).items).toMatchObject([
    { role: 'declaration', file: ONE, line: 1 },
    { role: 'use', scene: 'hall', text: 'ada: Hello.' },
  ]);
  expect(await use('find_references', { target: 'calm' })).toMatchObject({
    files: ['assets/music/calm.wav'],
    total: 1,
  });
  expect((await use('trace_story', { target: 'hall', to: 'garden' })).items).toMatchObject([
    { scene: 'hall' },
    { scene: 'attic' },
  ]);
  expect(await use('trace_story', { target: 'attic', offset: 1 })).toMatchObject({
    items: [{ name: 'hall', reason: 'jumps to' }],
    unreachableWithout: { scenes: ['garden'] },
  });
});

test.each([
  ['hall', 'lobby', ['edit'], 'jump lobby'],
  ['late', 'early', ['edit'], 'if early'],
  ['ada', 'eve', ['edit'], 'eve: Hello.'],
  ['cat', 'dog', ['edit', 'media'], 'assets/sprites/dog/calm.png'],
  ['cat/calm', 'shy', ['media'], 'show cat shy'],
  ['assets/backgrounds/lawn.png', 'assets/backgrounds/green.png', ['media'], 'background green\n'],
  ['music storm', 'gale.wav', ['media'], 'assets/music/gale.wav'],
  [TWO, '02-garden', ['edit'], 'chapters/02-garden.story'],
])('renaming %s to %s is one change that needs just %j', async (target, to, scopes, outcome) => {
  const { write, permit, project } = await atWork(FILES);
  const only = (wanted) => permit({ edit: wanted.includes('edit'), media: wanted.includes('media') });
  for (const missing of scopes) {
    only(scopes.filter((scope) => scope !== missing));
    expect((await write('rename', { target, to })).status).toBe('blocked');
  }
  only(scopes);
  const { version } = project;
  expect(await write('rename', { target, to })).toMatchObject({ status: 'applied', version: version + 1 });
  const chapters = project.files('chapter').map((file) => `${file}\n${project.text(file)!.toString()}`);
  expect([...chapters, ...project.assets().map(({ file }) => file)].join('\n')).toContain(outcome);
  expect(project.manifest.start).toBe(target === 'hall' ? to : 'hall');
});

test('a rename passes edits to other lines, but conflicts on its own and overwrites no file', async () => {
  const { write, edit, project } = await atWork();
  const { version } = project;
  await edit('  music calm\n  ada: Hello.', '  > Dusk.\n  music calm\n  ada: Hi.');
  expect((await write('rename', { target: 'ada', to: 'eve', version })).status).toBe('conflict');
  expect((await write('rename', { target: 'attic', to: 'loft', version })).status).toBe('applied');
  expect(project.text(ONE)!.toString()).toMatch(/Dusk[^]*jump loft\n\nscene loft/);
  expect((await write('rename', { target: TWO, to: ONE })).status).not.toBe('applied');
  expect((await write('rename', { target: 'calm', to: 'Storm' })).message).toContain('already');
});
