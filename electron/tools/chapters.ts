import { z } from 'zod';
import { existing, newPathOn } from './files.ts';
import { givenText, withFinalNewline } from './text.ts';
import { fileName, writeTool } from './tool.ts';

export const chapterTools = [
  writeTool({
    name: 'create_chapter',
    description: 'Add a chapter, as chapters/NAME.story. Chapters are in file-name order.',
    keywords: 'new make start begin fresh write script file act episode prologue epilogue',
    input: z.object({ file: fileName, text: givenText }),
    additive: true,
    label: ({ file }) => `Create ${file}`,
    plan: ({ file, text }) => [{ kind: 'create', file: newPathOn('chapter', file), text: withFinalNewline(text) }],
  }),

  writeTool({
    name: 'remove_chapter',
    description: 'Delete a chapter file and every scene in it.',
    keywords: 'drop erase discard trash cut rid whole act episode prologue epilogue',
    input: z.object({ file: fileName }),
    label: ({ file }) => `Remove ${file}`,
    plan: ({ file, version }, project) => [{ kind: 'delete', file: existing('chapter', file, project, version) }],
  }),
];
