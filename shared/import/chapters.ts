import { stemOf } from '../project/paths.ts';
import { identifier } from '../story/spelling.ts';

/** Adds the chapter that a source file becomes, numbered after the others, unless it has no text. */
export function addChapter(
  chapters: Map<string, string>,
  file: string,
  textUnder: (title: string) => string | undefined,
): void {
  const words = identifier(stemOf(file)).split('_').filter(Boolean);
  const text = textUnder(words.join(' ').replace(/^./u, (letter) => letter.toUpperCase()) || 'Untitled');
  if (text) chapters.set(`chapters/${String(chapters.size + 1).padStart(2, '0')}-${words.join('-')}.story`, text);
}
