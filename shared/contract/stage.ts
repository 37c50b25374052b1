import { z } from 'zod';
import { MAX_TEXT_LENGTH } from '../runtime/limits.ts';
import type { Opening, stageQueries, Still } from '../story/compiler/stage-queries.ts';
import { request } from './request.ts';
import { placeSchema } from './window.ts';

const name = z.string().max(10_000);
const line = z.int().min(0);
const variables = z.map(name, z.union([z.string().max(MAX_TEXT_LENGTH), z.number(), z.boolean()]));

export const stageRequests = {
  stageAt: request<Still>()(placeSchema.extend({ chosen: variables.optional() })),
  opening: request<Opening>()(z.union([placeSchema, z.object({ scene: name, line, id: name.optional() })]).optional()),
  compiledScene: request<ReturnType<typeof stageQueries.compiledScene>>()(name),
  castNames: request<{ names: string[] }>()(z.void()),
  stageAssets: request<ReturnType<typeof stageQueries.stageAssets>>()(z.void()),
};

/** All that the window accepts from the stage's frame, which it does not trust. */
export const playerReport = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('escape') }),
  z.object({ type: z.literal('answer'), answer: z.union([line, name]) }),
  z.object({ type: z.literal('scene'), name }),
  z.object({ type: z.literal('variables'), variables }),
  z.object({
    type: z.literal('status'),
    music: name.optional(),
    fault: z.object({ scene: name, line }).optional(),
  }),
]);
