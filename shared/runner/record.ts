import { z } from 'zod';

const MAX_ITEMS = 50;
const MAX_TEXT = 200;

// Cut short and not refused, since a model's long query should not cost the writer the whole record.
const text = z.string().transform((given) => given.slice(0, MAX_TEXT));
const list = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((given) => (Array.isArray(given) ? given.slice(0, MAX_ITEMS) : given), z.array(item));
const count = z.int().min(0);

/** A runner's own account of one command, its subagents included. The app cannot check it. */
export const runRecordSchema = z.object({
  model: text,
  turns: count,
  tokens: z.object({ uncached: count, cacheRead: count, cacheWrite: count, output: count }),
  /** `query` is the search that found the tool. Without one, the model called it by name. */
  loads: list(z.object({ tool: text, query: text.optional() })),
  /** The searches that found nothing. */
  misses: list(text),
});
export type RunRecord = z.output<typeof runRecordSchema>;
