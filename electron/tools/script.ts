import { z } from 'zod';
import { Conflict, type Edit } from '../../shared/project/change.ts';
import { Refusal } from '../../shared/refusal.ts';
import { existing } from './files.ts';
import { changesFor } from './replacements.ts';
import { clip, page, type Output } from './results.ts';
import { excerpt, givenText, lineNumber, range } from './text.ts';
import { fileName, offset, readTool, writeTool, type ProjectView } from './tool.ts';

const MAX_EDITS = 500;
const MATCHES_A_PAGE = 100;
const LETTERS_BEFORE_MATCH = 150;

export const scriptTools = [
  readTool({
    name: 'read_script',
    description:
      'Read a chapter file or a scene, optionally lines from-to. Returns text, and the version that writes take.',
    keywords: 'open show print view get fetch load display source contents passage dialogue',
    input: z.object({ file: fileName.optional(), scene: z.string().max(400).optional(), ...range.shape }),
    resident: true,
    label: ({ file, scene }) => (scene ? `Read the scene ${scene}` : `Read ${file ?? 'the script'}`),
    read({ file: given, scene, ...lines }, project) {
      if (scene) return readScene(scene.trim().normalize(), lines, project);
      if (!given) throw new Refusal('Give a file or a scene. Use get_outline to list them.');
      const file = existing('chapter', given, project);
      return { version: project.version, file, ...excerpt(project.text(file)!, lines) };
    },
  }),

  readTool({
    name: 'find_text',
    description:
      'Find the script lines that contain text, in the whole story or one file. Returns them with the version.',
    keywords: 'search grep locate look up word phrase string quote say mention occurrence dialogue',
    input: z.object({
      text: z.string().min(1).max(1000),
      file: fileName.optional(),
      matchCase: z.boolean().optional(),
      offset,
    }),
    resident: true,
    label: ({ text }) => `Search for “${clip(text, 60)}”`,
    async read({ text, file, matchCase, offset = 0 }, project) {
      const search = {
        text,
        file: file && existing('chapter', file, project),
        matchCase,
        limit: offset + MATCHES_A_PAGE,
      };
      const { version, matches, total } = await project.story.findText(search);
      const lines = matches.map(({ file, line, scene, text, from }) => ({
        file,
        line,
        scene,
        text: clip(text.slice(Math.max(0, from - LETTERS_BEFORE_MATCH)), 500),
      }));
      const { items, ...rest } = page(lines, offset, total);
      return { version, matches: items, ...rest };
    },
  }),

  writeTool({
    name: 'edit_script',
    description:
      'Replace text in chapters, all or nothing. Each find must match the text at version exactly once; ' +
      'line picks among several. Returns the new version and new diagnostics.',
    keywords:
      'change modify fix correct typo reword rewrite revise insert add append delete swap update patch ' +
      'write line scene dialogue narration choice option cue music',
    input: z.object({
      edits: z
        .array(z.object({ file: fileName, find: givenText, replace: givenText, line: lineNumber }))
        .min(1)
        .max(MAX_EDITS),
    }),
    resident: true,
    label({ edits }) {
      const files = new Set(edits.map(({ file }) => file));
      return `Edit ${files.size === 1 ? edits[0]!.file : `${files.size} chapters`}`;
    },
    plan({ version, edits }, project) {
      const byFile = Map.groupBy(edits, ({ file }) => existing('chapter', file, project, version));
      return [...byFile].map(([file, replacements]): Edit => {
        const text = project.text(file, version);
        if (!text) throw new Conflict(`${file} was made after version ${version}.`, file);
        return { kind: 'edit', file, changes: changesFor(file, text, replacements) };
      });
    },
  }),
];

async function readScene(name: string, lines: z.output<typeof range>, project: ProjectView): Promise<Output> {
  const { version, file, line, lastLine } = await project.story.sceneLines(name);
  const { from = line, to = lastLine, column } = lines;
  const within = { from: Math.max(from, line), to: Math.min(to, lastLine), column };
  if (within.to < within.from) {
    throw new Refusal(`The scene "${name}" is lines ${line} to ${lastLine} of ${file}. Ask within those.`);
  }
  return { version, file, scene: name, ...excerpt(project.text(file, version)!, within) };
}
