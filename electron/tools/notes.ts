import { ChangeSet } from '@codemirror/state';
import { z } from 'zod';
import { Conflict } from '../../shared/project/change.ts';
import { kindOf } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import { existing, newPathOn, pathOn, spelling, tidy } from './files.ts';
import { changesFor } from './replacements.ts';
import { excerpt, givenText, range, withFinalNewline } from './text.ts';
import { fileName, readTool, writeTool, type ProjectView } from './tool.ts';

const THEME = 'theme.css';

export const noteTools = [
  readTool({
    name: 'read_note',
    description: 'Read a page of the story bible (world, voices, style): notes/NAME.md. Or theme.css.',
    keywords: 'open consult see lore worldbuilding backstory setting canon style guide tone biography stylesheet',
    input: z.object({ file: fileName, ...range.shape }),
    label: ({ file }) => `Read ${file}`,
    read({ file: given, ...lines }, project) {
      const file = themeFile(given, project) ?? existing('note', given, project);
      if (!project.text(file)) throw new Refusal(`There is no ${THEME} yet.`);
      return { version: project.version, file, ...excerpt(project.text(file)!, lines) };
    },
  }),

  writeTool({
    name: 'write_note',
    description: 'Create or overwrite notes/NAME.md or theme.css with text. With find, replace only that passage.',
    keywords:
      'save jot record update change story bible lore worldbuilding ideas backstory stylesheet font colour ' +
      'color appearance',
    input: z.object({ file: fileName, text: givenText, find: givenText.optional() }),
    label: ({ file }) => `Write ${file}`,
    plan({ file: given, text, find, version }, project) {
      const files = project.files();
      const theme = themeFile(given, project);
      const file =
        theme ??
        (find
          ? existing('note', given, project, version)
          : (spelling(pathOn('note', given), files) ?? pathOn('note', given)));
      const before = project.text(file, version);
      if (!before) {
        if (files.includes(file)) throw new Conflict(`${file} was made after version ${version}.`, file);
        if (find) throw new Refusal(`There is no ${file} yet. Leave out find to make it.`);
        return [{ kind: 'create', file: theme ?? newPathOn('note', file), text: withFinalNewline(text) }];
      }
      const changes = find
        ? changesFor(file, before, [{ find, replace: text }])
        : ChangeSet.of({ from: 0, to: before.length, insert: withFinalNewline(text) }, before.length);
      return [{ kind: 'edit', file, changes }];
    },
  }),
];

function themeFile(given: string, project: ProjectView): string | undefined {
  return kindOf(tidy(given)) === 'theme' ? (project.files('theme')[0] ?? THEME) : undefined;
}
