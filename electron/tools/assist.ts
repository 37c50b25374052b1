import { z } from 'zod';
import { asReplacements } from './as-replacements.ts';
import { chapterWith } from './files.ts';
import { fit, ROOM } from './results.ts';
import { fileName, readTool } from './tool.ts';

const MAX_WORDS = 1000;

export const assistTools = [
  readTool({
    name: 'explain_line',
    description: "Describe the names on a script line, and give its problems' quick fixes as edits for edit_script.",
    keywords: 'hover mean meaning information understand why warning error diagnostic suggestion repair',
    input: z.object({ file: fileName, line: z.int().min(1) }),
    label: ({ file, line }) => `Look at line ${line} of ${file}`,
    async read({ file: given, line }, project) {
      const file = chapterWith(line, given, project);
      const words = [
        ...project
          .text(file)!
          .line(line)
          .text.matchAll(/[\p{L}\p{M}\p{N}_]+/gu),
      ].slice(0, MAX_WORDS);
      // Asked together, so that both answer for one version.
      const [{ version, fixes }, { hovers }] = await Promise.all([
        project.story.fixes(file, line),
        project.story.hovers(words.map(({ index }) => ({ file, line, column: index }))),
      ]);
      const names = new Map(hovers.map(({ heading, details, asset }) => [heading, { heading, details, asset }]));
      const offered = fixes
        .filter(({ patches }) => patches.length === 0)
        .map(({ title, diagnostic, replacements }) => ({
          problem: diagnostic.message,
          title,
          edits: asReplacements(replacements, (edited) => project.text(edited, version)),
        }));
      return { version, names: fit(names.values(), ROOM / 3), fixes: fit(offered, (2 * ROOM) / 3) };
    },
  }),
];
