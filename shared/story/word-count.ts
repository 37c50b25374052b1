import type { Prose } from './nodes.ts';
import type { Section } from './section.ts';

// Chinese and Japanese have no spaces, and their writers count characters.
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}][^\s—\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]*/gu;

const counts = new WeakMap<Section, Map<string | undefined, number>>();

/** The words that a section has for readers, in all its branches. */
export function wordsIn(section: Section): number {
  let total = 0;
  for (const count of wordsBySpeaker(section).values()) total += count;
  return total;
}

/** Narration, titles and options have no speaker. A continuation goes to whoever has the line above it. */
export function wordsBySpeaker(section: Section): ReadonlyMap<string | undefined, number> {
  let words = counts.get(section);
  if (words) return words;
  counts.set(section, (words = new Map()));
  let speaker: string | undefined;
  for (const statement of section.all) {
    if (!('prose' in statement)) continue;
    if (statement.kind === 'dialogue') speaker = statement.speaker.text;
    else if (statement.kind !== 'continuation' && statement.kind !== 'option') speaker = undefined;
    const owner = statement.kind === 'option' ? undefined : speaker;
    words.set(owner, (words.get(owner) ?? 0) + countWords(spelledOut(statement.prose)));
  }
  return words;
}

export function countWords(text: string): number {
  let count = 0;
  while (WORD.test(text)) count++;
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
