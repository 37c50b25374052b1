import type { Text } from '@codemirror/state';
import { z } from 'zod';
import { existing } from './files.ts';
import { perVersion } from './per-version.ts';
import { clip, pageFrom, ROOM } from './results.ts';
import { fileName, offset, readTool } from './tool.ts';

const OPENING_LENGTH = 200;

export const outlineOf = perVersion((project) => project.story.outline());

export const outlineTools = [
  readTool({
    name: 'get_outline',
    description:
      "List the story's characters, variables, notes, chapters and scenes with synopses, or one file's scenes.",
    keywords: 'overview structure table of contents cast summary plot map index project',
    input: z.object({ file: fileName.optional(), offset }),
    resident: true,
    label: () => 'Read the outline',
    async read({ file: given, offset = 0 }, project) {
      const file = given && existing('chapter', given, project);
      const notes = file ? [] : project.files('note');
      const wanted = { file, offset: Math.max(0, offset - notes.length), room: ROOM };
      const openings = notes.slice(offset).map((note) => ({ note, opening: openingOf(project.text(note)) }));
      const { version, words, rows, total, listsScenes } = await project.story.outlineRows(wanted);
      const { title, start, language } = project.manifest;
      const next = [
        notes.length > 0 && 'read_note gives a whole note.',
        !listsScenes && "Call again with a chapter's file for its scenes and their synopses.",
      ];
      return {
        version,
        title: clip(title, 200),
        start,
        language,
        words,
        next: next.filter(Boolean).join(' ') || undefined,
        ...pageFrom(offset, [...openings, ...rows], notes.length + total),
      };
    },
  }),
];

function openingOf(note: Text | undefined): string {
  const start = note?.sliceString(0, 4 * OPENING_LENGTH) ?? '';
  return clip(start.replace(/\s+/g, ' ').trim(), OPENING_LENGTH);
}
