import { z } from 'zod';
import type { Cast, Outline, WordsSpoken } from '../story/answers.ts';
import { request } from './request.ts';
import { placeSchema } from './window.ts';

const name = z.string().max(400);
const value = z.union([z.number(), z.boolean(), z.string().max(4000)]);
const file = placeSchema.shape.file;

export const castRequests = {
  cast: request<Cast>()(z.void()),
  wordsSpoken: request<WordsSpoken>()(z.void()),
  storyOutline: request<Outline>()(z.void()),
  /** Both take a name as the writer typed it, and answer with the one that the script uses. */
  addCharacter: request<string>()(z.object({ name })),
  addVariable: request<string>()(z.object({ name, value: value.default(0) })),
  /** An empty text takes that part away. */
  setCharacter: request()(z.object({ name, part: z.enum(['shownName', 'color', 'sprites']), text: name })),
  setVariable: request()(z.object({ name, value: value.optional(), persistent: z.boolean().optional() })),
  removeDeclaration: request()(z.object({ kind: z.enum(['character', 'var']), name })),
  setSynopsis: request()(z.object({ scene: name, synopsis: z.string().max(10_000) })),
  setStory: request()(z.object({ field: z.enum(['title', 'language', 'start']), text: name })),
  notes: request<string[]>()(z.void()),
  /** Answers with the note's file. */
  addNote: request<string>()(z.object({ title: name })),
  renameNote: request()(z.object({ file, title: name })),
  deleteNote: request()(z.object({ file })),
};
