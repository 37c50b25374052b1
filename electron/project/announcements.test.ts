import { Text } from '@codemirror/state';
import { expect, test } from 'vitest';
import { announce } from './announcements.ts';
import { openProject, writeFiles } from './testing/projects.ts';

test('an announced change is one step for Undo, however it arrives, and what else changes is no part of it', async () => {
  const notes = ['notes/a.md', 'notes/b.md', 'notes/c.md'] as const;
  const { project, root, home, read } = await openProject(Object.fromEntries(notes.map((file) => [file, 'old'])));
  const files = notes.map((file) => ({ file, before: Text.of(['old']), after: Text.of(['new']) }));
  announce(home, root, 'Renew', files);
  writeFiles(root, { [notes[0]]: 'new' });
  project.settle(notes);
  writeFiles(root, { [notes[1]]: 'new', [notes[2]]: 'other' });
  project.settle(notes);

  expect(project.undo()!.label).toBe('Undo: Renew');
  expect(notes.map(read)).toEqual(['old', 'old', 'other']);
  expect(project.undo()).toBeUndefined();
});
