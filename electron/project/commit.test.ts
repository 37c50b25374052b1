import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Conflict } from '../../shared/project/change.ts';
import { Draft } from '../../shared/project/draft.ts';
import { changesIn, keystrokes } from '../../shared/project/testing/arbitraries.ts';
import { AGENT, byAgent, openFolder, openProject, replacing, typing, writeFiles } from './testing/projects.ts';

const ONE = 'chapters/one.story';
const STORY = 'scene harbour ^aaaaaa\n  music tide\n  > The ferry is late. ^bbbbbb\n  > Gulls wheel. ^cccccc\n  end\n';

test('an edit changes only its own bytes, whatever the line ends', async () => {
  const stored = `\uFEFF${STORY.replaceAll('\n', '\r\n').replace('end\r\n', 'end')}`;
  const { project, read } = await openProject({ [ONE]: stored });
  expect(project.text(ONE)!.toString()).toBe(STORY.replace(/ \^\w+/g, '').trimEnd());

  byAgent(project, replacing(project, ONE, 'late', 'early'));
  byAgent(project, replacing(project, ONE, 'scene', '// Dusk.\nscene'));
  byAgent(project, replacing(project, ONE, 'end', 'wait 1\n  end'));
  expect(read(ONE)).toBe(
    stored.replace('late', 'early').replace('scene', '// Dusk.\r\nscene').replace('end', 'wait 1\r\n  end'),
  );
});

test('an edit made on an old version lands beside newer ones, and conflicts on their lines', async () => {
  const { project, read } = await openProject({ [ONE]: STORY });
  const { version } = project;
  const late = (find: string, insert: string) =>
    project.commit({ origin: AGENT, version, label: 'Edit', edits: [replacing(project, ONE, find, insert, version)] });
  typing(project, replacing(project, ONE, 'scene', '// Dusk.\nscene'));
  typing(project, replacing(project, ONE, 'Gulls', 'Terns'));

  late('tide', 'storm');
  expect(() => late('wheel', 'dive')).toThrow(expect.objectContaining({ file: ONE, line: 5 }));
  expect(() => late('Gulls wheel.', 'Gulls wheel.\n  > They cry.')).toThrow(Conflict);
  expect(read(ONE)).toBe(`// Dusk.\n${STORY.replace('Gulls', 'Terns').replace('tide', 'storm')}`);
});

test('a change over several files is refused whole', async () => {
  const { project, read, root } = await openProject({ [ONE]: STORY });
  const edit = replacing(project, ONE, 'tide', 'storm');
  const note = { kind: 'create', file: 'notes/plan.md', text: 'Rain.' } as const;
  expect(() => byAgent(project, edit, note, { kind: 'delete', file: 'chapters/two.story' })).toThrow(/There is no/);
  expect(() =>
    project.commit({ origin: AGENT, version: project.version, label: 'Edit', edits: [edit, note] }, () => {
      throw new Error('No.');
    }),
  ).toThrow('No.');
  project.settle();
  expect(read(ONE)).toBe(STORY);
  expect(project.text(ONE)!.toString()).toContain('tide');
  expect(existsSync(join(root, 'notes'))).toBe(false);
});

test('an edit follows its file through a rename', async () => {
  const { project, read } = await openProject({ [ONE]: STORY });
  const { version } = project;
  const edits = [replacing(project, ONE, 'tide', 'storm')];
  byAgent(project, { kind: 'rename', file: ONE, to: 'chapters/first.story' });
  project.commit({ origin: AGENT, version, label: 'Edit', edits });
  expect(project.files('chapter')).toEqual(['chapters/first.story']);
  expect(read('chapters/first.story')).toContain('storm');
});

test.each([
  [{ kind: 'create', file: 'chapters/ONE.story', text: '' }, /one.story has that name already/],
  [{ kind: 'create', file: '.env', text: '' }, /not a story file/],
  [{ kind: 'create', file: 'assets/music/a.mp3', text: '' }, /not a place for text/],
  [{ kind: 'put-asset', file: 'assets/music/Tide.mp3', bytes: Uint8Array.of(1) }, /tide.opus has that name already/],
  [{ kind: 'rename', file: ONE, to: 'notes/one.md' }, /not a place for/],
  [{ kind: 'delete', file: 'greenroom.json' }, /cannot be removed/],
] as const)('%j is refused', async (edit, cause) => {
  const { project } = await openProject({ [ONE]: STORY, 'assets/music/tide.opus': 'la' });
  expect(() => byAgent(project, edit)).toThrow(cause);
});

test('versions and their texts outlast a restart, and an unknown version is a conflict', async () => {
  const first = await openProject({ [ONE]: STORY });
  const before = first.project.version;
  typing(first.project, replacing(first.project, ONE, 'late', 'lost'));
  const after = first.project.version;
  await first.project.close();

  const { project } = await openFolder(first.root, first.home);
  expect(project.version).toBe(after);
  expect(project.text(ONE, before)!.toString()).toContain('late');
  expect(first.read(ONE)).toContain('lost');
  expect(() => project.text(ONE, after + 1)).toThrow(Conflict);
});

test('however many edits there were, a restart finds the text as they left it', async () => {
  let open = await openProject({ [ONE]: STORY });
  for (const edits of [1, 28, 1, 45]) {
    for (let edit = 0; edit < edits; edit++)
      byAgent(open.project, replacing(open.project, ONE, '  end', '  wait 1\n  end'));
    const { version } = open.project;
    await open.project.close();
    open = await openFolder(open.root, open.home);
    // A text that differed from the disk's would count as an outside edit, and move the version.
    expect(open.project.version).toBe(version);
  }
});

test('a project is open in one place at a time', async () => {
  const { root, home } = await openProject({ [ONE]: STORY });
  await expect(openFolder(root, home)).rejects.toThrow(/already open/);
});

test('the editor and the project agree, however typing and agents interleave and messages lag', async () => {
  const { project } = await openProject({ [ONE]: STORY.replaceAll('\n', '\r\n') });
  const toProject: (() => void)[] = [];
  const toEditor: (() => void)[] = [];
  const draft: Draft = new Draft(project.text(ONE)!, project.version, ({ version, changes }) =>
    toProject.push(() => {
      const edits = [{ kind: 'edit', file: ONE, changes } as const];
      const commit = project.commit({ origin: { kind: 'writer' }, version, label: 'Typing', typing: true, edits });
      toEditor.push(() => draft.confirm(commit.version));
    }),
  );
  project.on(
    'commit',
    ({ typing, version, files }) => typing || toEditor.push(() => draft.receive(version, files[0]!.changes!)),
  );

  const turn = fc.tuple(fc.constantFrom('type', 'type', 'agent', 'up', 'down'), keystrokes);
  for (const turns of await fc.sample(fc.array(turn, { minLength: 10 }), { seed: 2, numRuns: 40 })) {
    for (const [who, edits] of turns) {
      if (who === 'type') draft.type(changesIn(draft.text, edits));
      else if (who === 'agent')
        byAgent(project, { kind: 'edit', file: ONE, changes: changesIn(project.text(ONE)!, edits) });
      else (who === 'up' ? toProject : toEditor).shift()?.();
    }
    while (toProject.length + toEditor.length > 0) (toProject.shift() ?? toEditor.shift())!();
    expect(draft.text.toString()).toBe(project.text(ONE)!.toString());
  }

  // What is on disk reads back as the same text.
  await project.close();
  const reopened = await openFolder(project.root);
  expect(reopened.project.text(ONE)!.toString()).toBe(draft.text.toString());
});

test('a change that was prepared earlier is worked out again once another program has written', async () => {
  const file = 'notes/plan.md';
  const { project, root, read } = await openProject({ [file]: 'one\ntwo\n' });
  const change = {
    origin: AGENT,
    version: project.version,
    label: 'Edit',
    edits: [replacing(project, file, 'two', '2')],
  };
  project.prepare(change, 'key');
  await Promise.resolve();
  writeFiles(root, { [file]: 'zero\none\ntwo\n' });
  project.prepare(change, 'key');
  project.commit(change);
  expect(read(file)).toBe('zero\none\n2\n');
});
