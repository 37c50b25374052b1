import { ChangeSet } from '@codemirror/state';
import { z } from 'zod';
import { Conflict } from '../../shared/project/change.ts';
import { existing, newPathOn, pathOn, spelling } from './files.ts';
import { changesFor } from './replacements.ts';
import { excerpt, givenText, range, withFinalNewline } from './text.ts';
import { fileName, readTool, writeTool } from './tool.ts';

export const noteTools = [
  readTool({
    name: 'read_note',
    description: 'Read a page of the story bible (world, voices, style): notes/NAME.md.',
    input: z.object({ file: fileName, ...range.shape }),
    label: ({ file }) => `Read ${file}`,
    read({ file: given, ...lines }, project) {
      const file = existing('note', given, project);
      return { version: project.version, file, ...excerpt(project.text(file)!, lines) };
    },
  }),

  writeTool({
    name: 'write_note',
    description: 'Create or overwrite notes/NAME.md with text. With find, replace only that passage.',
    input: z.object({ file: fileName, text: givenText, find: givenText.optional() }),
    label: ({ file }) => `Write ${file}`,
    plan({ file: given, text, find, version }, project) {
      const notes = project.files('note');
      const file = find
        ? existing('note', given, project, version)
        : (spelling(pathOn('note', given), notes) ?? pathOn('note', given));
      const before = project.text(file, version);
      if (!before) {
        if (notes.includes(file)) throw new Conflict(`${file} was made after version ${version}.`, file);
        return [{ kind: 'create', file: newPathOn('note', file), text: withFinalNewline(text) }];
      }
      const changes = find
        ? changesFor(file, before, [{ find, replace: text }])
        : ChangeSet.of({ from: 0, to: before.length, insert: withFinalNewline(text) }, before.length);
      return [{ kind: 'edit', file, changes }];
    },
  }),
];
