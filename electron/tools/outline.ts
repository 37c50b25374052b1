import { z } from 'zod';
import { existing } from './files.ts';
import { perVersion } from './per-version.ts';
import { clip, fit, page } from './results.ts';
import { fileName, offset, readTool } from './tool.ts';

export const outlineOf = perVersion((project) => project.story.outline());

export const outlineTools = [
  readTool({
    name: 'get_outline',
    description:
      "List the story's characters, variables, notes, chapters and scenes with synopses, or one file's scenes.",
    input: z.object({ file: fileName.optional(), offset }),
    resident: true,
    label: () => 'Read the outline',
    async read({ file: given, offset }, project) {
      const only = given && existing('chapter', given, project);
      const { version, words, chapters, characters, variables } = await outlineOf(project);
      const cast = [
        ...characters.map(({ name, shownName, file }) => ({ character: name, shownName: clip(shownName, 100), file })),
        ...variables.map(({ name, value, file }) => ({ variable: name, value: clip(value, 100), file })),
        ...project.files('note').map((note) => ({ note })),
      ];
      const story = chapters
        .filter(({ file }) => !only || file === only)
        .flatMap(({ file, title, words, scenes }) => [
          { chapter: file, title: clip(title, 200), words },
          ...scenes.map(({ name, line, synopsis, leadsTo }) => ({
            scene: clip(name, 400),
            file,
            line,
            synopsis: clip(synopsis, 400) || undefined,
            leadsTo: fit(leadsTo, 600),
          })),
        ]);
      const { title, start } = project.manifest;
      return {
        version,
        title: clip(title, 200),
        start,
        words,
        ...page<object>(only ? story : [...cast, ...story], offset),
      };
    },
  }),
];
