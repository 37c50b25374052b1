import { addChapter } from './chapters.ts';
import type { Skipped } from './imported.ts';

/** The comment that stands in a chapter for something that does not play as it did. */
export function todoComment({ file, line, reason }: Skipped): string {
  return `// TODO ${reason} (${file}:${line})`.replace(/\s/g, ' ');
}

/** Adds a chapter for the items that have no place in the others, such as a translation of a line that is gone. */
export function withEveryTodo(chapters: Map<string, string>, skipped: Skipped[]): Map<string, string> {
  const placed = new Set([...chapters.values()].flatMap((text) => text.match(/\/\/ TODO .*/g) ?? []));
  const left = skipped.map(todoComment).filter((comment) => !placed.has(comment));
  const texts = new Map(chapters);
  if (left.length > 0) addChapter(texts, 'left over.story', (title) => `chapter ${title}\n\n${left.join('\n')}\n`);
  return texts;
}
