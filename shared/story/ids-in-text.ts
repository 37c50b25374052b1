import { splitId } from './ids.ts';

/** Text copied from a chapter's file carries ids, which belong to the lines that it came from. */
export function withoutIds(pasted: string): string {
  return pasted.replace(/[^\r\n]+/g, (line) => splitId(line).shown);
}
