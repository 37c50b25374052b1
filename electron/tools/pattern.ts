import { z } from 'zod';
import { Refusal } from '../../shared/refusal.ts';
import { existing } from './files.ts';
import { clip, fit, page } from './results.ts';
import { fileName, offset, readTool, resolveTool, stageTool, type ProjectView } from './tool.ts';

const PAGE_LENGTH = 100;
const MAX_TEXT_LENGTH = 300;

const file = fileName.optional();
const chapter = (given: string | undefined, project: ProjectView): string | undefined =>
  given && existing('chapter', given, project);
const short = (text: string): string => clip(text, MAX_TEXT_LENGTH);

export const patternTools = [
  readTool({
    name: 'ast_search',
    description: 'Find script by shape. $NAME is one node, $$$NAME a run: `set $V = $V + 1`.',
    keywords: 'structural structure syntax tree pattern match query wildcard statement',
    input: z.object({ pattern: z.string(), file, offset }),
    label: ({ pattern }) => `Search for “${clip(pattern, 80)}”`,
    async read({ pattern, file, offset = 0 }, project) {
      const found = await project.story.findPattern(pattern, offset + PAGE_LENGTH, chapter(file, project));
      const shown = found.matches.map(({ file, line, text, captures }) => ({
        file,
        line,
        text: short(text),
        captures: Object.fromEntries(
          fit(
            Object.entries(captures).map(([name, value]) => [name, short(value)]),
            4000,
          ),
        ),
      }));
      const { items, ...rest } = page(shown, offset, found.total);
      return { matches: items, ...rest, version: found.version };
    },
  }),
  stageTool({
    name: 'ast_edit',
    description: 'Stage a rewrite of every ast_search match. Writes nothing until resolve.',
    keywords: 'codemod structural pattern replace bulk batch mass transform convert refactor preview statement across',
    input: z.object({ pattern: z.string(), replacement: z.string(), file }),
    label: ({ pattern, replacement }) => `Rewrite “${clip(pattern, 80)}” as “${clip(replacement, 80)}”`,
    async stage({ pattern, replacement, file }, project) {
      const { version, sites, changes } = await project.story.rewritePattern(
        pattern,
        replacement,
        chapter(file, project),
      );
      if (sites === 0) throw new Refusal('That would change nothing. See what the pattern matches with ast_search.');
      const edits = changes.map(({ edit }) => edit);
      const files = [...new Set(edits.map((edit) => edit.file))];
      const first = changes.slice(0, PAGE_LENGTH).map(({ edit, removed, added }) => ({
        file: edit.file,
        line: edit.line,
        before: short(removed.join('\n')),
        after: short(added.join('\n')),
      }));
      const summary = { counts: { sites, files: files.length }, files: fit(files, 2000), sites: fit(first, 4000) };
      return { version, edits, summary };
    },
  }),
  resolveTool({
    name: 'resolve',
    description: 'Apply or discard a staged rewrite, all or nothing.',
    keywords: 'commit accept confirm approve cancel reject abandon proposed pending previewed diff changes',
  }),
];
