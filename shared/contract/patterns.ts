import { z } from 'zod';
import type { PatternMatches, PatternRewrite } from '../story/patterns/answers.ts';
import { request } from './request.ts';

/** A pattern is often half typed, so what is wrong with it is an answer like any other. */
export type PatternPreview = { version: number } & (PatternMatches | PatternRewrite | { mistake: string });

export const patternsRequests = {
  /** The first matches, or with a replacement the first changes. */
  previewPattern: request<PatternPreview>()(z.object({ pattern: z.string(), replacement: z.string().optional() })),
  /** Answers with how many sites were rewritten. `version` is that of the preview. */
  rewritePattern: request<number>()(z.object({ pattern: z.string(), replacement: z.string(), version: z.int() })),
};
