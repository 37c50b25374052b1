import { Conflict } from '../../shared/project/change.ts';
import { Refusal } from '../../shared/refusal.ts';

/** What to tell the writer. Anything but a refusal is a bug, so it is logged too. */
export function explain(error: unknown): string {
  if (error instanceof Refusal || error instanceof Conflict) return error.message;
  console.error(error);
  return `Something went wrong: ${error instanceof Error ? error.message : String(error)}`;
}
