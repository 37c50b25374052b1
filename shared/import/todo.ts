import type { Skipped } from './imported.ts';

/** The comment that stands in a chapter for something that does not play as it did. */
export function todoComment({ file, line, reason }: Skipped): string {
  return `// TODO ${reason} (${file}:${line})`.replace(/\s/g, ' ');
}
