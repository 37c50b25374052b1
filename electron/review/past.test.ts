import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { AGENT, byAgent, openProject, replacing, typing } from '../project/testing/projects.ts';

const FILE = 'chapters/01.story';
const STORY = '\uFEFFscene a\r\n  > One.\r\n  > Two.\r\n  > Three.\r\n  end\r\n';

test('restoring to any version gives the bytes of that version, and can be undone', async () => {
  const { project, read } = await openProject({ [FILE]: STORY });
  const bytes = () =>
    Object.fromEntries(
      [...project.files(), ...project.assets().map(({ file }) => file)].map((file) => [file, read(file)]),
    );
  const seen = new Map([[project.version, bytes()]]);
  const kinds = fc.constantFrom('edit', 'edit', 'rename', 'delete', 'asset', 'restore', 'restore');
  const move = ([kind, a, b]) => {
    const [file, other] = [a, b].map((number) => `chapters/0${number % 3}.story`);
    const asset = `assets/sounds/${a % 2}.wav`;
    if (kind === 'restore') {
      const [[version, wanted], before] = [[...seen][a % seen.size], bytes()];
      if (JSON.stringify(wanted) === JSON.stringify(before)) return;
      project.past.restore(version);
      expect(bytes()).toEqual(wanted);
      if (b % 2) return;
      project.undo();
      expect(bytes()).toEqual(before);
    } else if (kind === 'asset') byAgent(project, { kind: 'put-asset', file: asset, bytes: Buffer.from(`${b}`) });
    else if (!project.text(file)) byAgent(project, { kind: 'create', file, text: `scene s${b}\n  end\n` });
    else if (kind === 'edit') typing(project, replacing(project, file, '  end', `  > ${b}\n  end`));
    else if (kind === 'delete') byAgent(project, { kind, file });
    else if (!project.text(other)) byAgent(project, { kind, file, to: other });
    project.settle();
    seen.set(project.version, bytes());
  };
  for (const each of await fc.sample(fc.tuple(kinds, fc.nat(999), fc.nat(999)), { seed: 4, numRuns: 150 })) move(each);
});

test('typing is one sitting, which is taken back around what has changed since', async () => {
  const { project } = await openProject({ [FILE]: STORY });
  typing(project, replacing(project, FILE, 'One', 'Uno'));
  typing(project, replacing(project, FILE, 'Three', 'Tres'));
  byAgent(project, replacing(project, FILE, 'Tres', 'Drei'));
  const [edit, sitting, ...older] = project.past.sittings(10);
  expect([edit.origin, sitting.label, older.length]).toEqual([AGENT, 'Typing', 1]);
  expect(project.past.sittings(1, edit.first)).toEqual([sitting]);
  expect(project.past.diff(sitting).files[0].hunks.map(({ added }) => added)).toEqual([['  > Uno.'], ['  > Tres.']]);
  expect(project.past.takeBack(sitting, false)).toEqual([{ file: FILE, today: ['  > Drei.'] }]);
  expect(project.text(FILE).toString()).toContain('Uno');
  project.past.takeBack(sitting, true);
  expect(project.text(FILE).toString()).toMatch(/One[^]*Drei/);
});

test('a text from before a snapshot is as it was', async () => {
  const { project, db } = await openProject({ 'notes/a.md': 'end' });
  const start = project.version;
  for (let count = 0; count < 1010; count++) typing(project, replacing(project, 'notes/a.md', 'end', '\nend'));
  for (const count of [0, 998, 999, 1000]) expect(project.text('notes/a.md', start + count).lines).toBe(count + 1);
  expect(db.prepare('SELECT count(*) FROM snapshots').pluck().get()).toBe(1);
});

test('an agent’s lines are picked out until they are kept or typed over', async () => {
  const { project } = await openProject({ [FILE]: STORY });
  const lines = () => project.review.unseenLines('c1', FILE);
  byAgent(project, replacing(project, FILE, 'One', 'Uno'));
  byAgent(project, replacing(project, FILE, 'Three', 'Tres'));
  typing(project, replacing(project, FILE, 'scene', '\nscene'));
  expect(lines()).toEqual([3, 5]);
  project.review.keep('c1', project.review.changes('c1')[0].key);
  expect(lines()).toEqual([5]);
  typing(project, replacing(project, FILE, 'Tres', 'Drei'));
  expect(lines()).toEqual([]);
});
