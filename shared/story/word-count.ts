import type { Prose } from './nodes.ts';
import type { Section } from './section.ts';

// Chinese and Japanese have no spaces, and their writers count characters.
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}][^\s—\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]*/gu;

const counts = new WeakMap<Section, number>();

/** The words that a section has for readers, in all its branches. */
export function wordsIn(section: Section): number {
  let count = counts.get(section);
  if (count === undefined) {
    count = 0;
    const text = section.all.map((statement) => ('prose' in statement ? spelledOut(statement.prose) : '')).join(' ');
    while (WORD.test(text)) count++;
    counts.set(section, count);
  }
  return count;
}

function spelledOut(prose: Prose): string {
  const texts = prose.map((part) => {
    switch (part.kind) {
      case 'text':
        return part.text;
      case 'interpolation':
        return 'value';
      case 'style':
        return spelledOut(part.parts);
      case 'branch':
        return `${spelledOut(part.whenTrue)} ${spelledOut(part.whenFalse)}`;
      case 'variation':
        return part.alternatives.map(spelledOut).join(' ');
      default:
        return ' ';
    }
  });
  return texts.join('');
}
