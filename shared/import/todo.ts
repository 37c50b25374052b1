import type { Skipped } from './imported.ts';
import { chapterNamed } from './names.ts';

/** The comment that stands in a chapter for something that does not play as it did. */
export function todoComment({ file, line, reason }: Skipped): string {
  return `// TODO ${reason} (${file}:${line})`.replace(/\s/g, ' ');
}

/** Adds a chapter for the items that have no place in the others, such as a translation of a line that is gone. */
export function withEveryTodo(chapters: Map<string, string>, skipped: Skipped[]): Map<string, string> {
  const placed = new Set([...chapters.values()].flatMap((text) => text.match(/\/\/ TODO .*/g) ?? []));
  const left = skipped.map(todoComment).filter((comment) => !placed.has(comment));
  if (left.length === 0) return chapters;
  const { path, title } = chapterNamed('left over.story', chapters.size + 1);
  return new Map(chapters).set(path, `chapter ${title}\n\n${left.join('\n')}\n`);
}
