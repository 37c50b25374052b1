import { z } from 'zod';
import type { Reference } from '../story/references.ts';
import { request } from './request.ts';
import { type Place, placeSchema } from './window.ts';

const MAX_NAME_LENGTH = 200;

const name = z.string().max(1000);
/** What the writer typed, which is turned into a valid name. */
const typed = z.string().max(MAX_NAME_LENGTH, `Keep a name under ${MAX_NAME_LENGTH} characters.`);
const { file, line } = placeSchema.shape;
/** The line tells apart two scenes of one name. */
const scene = z.object({ name, file, line });

const target = z.union([
  z.object({ kind: z.enum(['scene', 'character', 'variable']), name }),
  z.object({ kind: z.enum(['label', 'parameter']), scene: name, name }),
  z.object({ kind: z.enum(['background', 'music', 'sound', 'sprite']), name }),
  z.object({ kind: z.literal('pose'), folder: name, name }),
]);

/** The first references, each with its shown line, and how many there are in all. */
export interface Uses {
  references: (Reference & { text: string })[];
  total: number;
}

/** What a delete would mean for the rest of the story. */
export interface Loss extends Uses {
  /** The characters and variables that would move to another chapter. */
  kept: string[];
  /** Where the story would start instead. */
  start?: string;
}

export const structureRequests = {
  /** Leaves out the declaration. */
  references: request<Uses>()(z.object({ target })),
  /** Answers with the name as it was spelt. Of several declarations, the one `at` a line is renamed alone. */
  rename: request<{ name: string }>()(z.object({ target, to: typed, at: z.object({ file, line }).optional() })),
  /** At the end of the chapter, unless `before` is one of its scenes. It answers with the line to write on. */
  addScene: request<Place & { name: string }>()(z.object({ file, name: typed.optional(), before: scene.optional() })),
  moveScene: request<Place>()(z.object({ scene, file, before: scene.optional() })),
  setStart: request()(z.object({ name })),
  /** With a first scene. It comes last, unless `before` is a chapter. */
  newChapter: request<Place>()(z.object({ title: typed, before: file.optional() })),
  /** Both answer with the chapter's new file. */
  retitleChapter: request<string>()(z.object({ file, title: typed })),
  moveChapter: request<string>()(z.object({ file, before: file.optional() })),
  /** Both are about the whole chapter, unless a scene is given. */
  lossOf: request<Loss>()(z.object({ file, scene: scene.optional() })),
  deletePart: request()(z.object({ file, scene: scene.optional() })),
};
