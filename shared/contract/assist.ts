import { z } from 'zod';
import type { Completions, Definition, Fold, Hover, NameAt } from '../story/assist/answers.ts';
import { request } from './request.ts';
import { placeSchema } from './window.ts';

const { file, line } = placeSchema.shape;
const column = z.int().min(0);
const cursor = z.object({ file, line, column });

/** A quick fix as the window knows it. Its edits are worked out when it is picked. */
export interface OfferedFix {
  file: string;
  line: number;
  from: number;
  to: number;
  /** The problem that it mends. */
  message: string;
  title: string;
}

export const assistRequests = {
  completions: request<Completions>()(cursor),
  hover: request<Hover | undefined>()(cursor),
  nameAt: request<NameAt | undefined>()(cursor),
  definitions: request<Definition[]>()(cursor),
  folds: request<Fold[]>()(z.object({ file })),
  fixes: request<OfferedFix[]>()(z.object({ file, line })),
  applyFix: request()(z.object({ file, line, from: column, title: z.string().max(10_000) })),
  /** Answers whether there was anything to tidy. */
  formatChapter: request<boolean>()(z.object({ file })),
};
