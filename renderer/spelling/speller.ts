import { type BirpcReturn, createBirpc } from 'birpc';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Span } from '../../shared/story/nodes.ts';
import { proseText } from '../../shared/story/prose-text.ts';
import { ask } from '../bridge.ts';
import { parser } from '../parser.ts';
import { storyLocale } from '../story-language.ts';
import type { Dictionary } from './dictionary-worker.ts';

export type Word = Span & { word: string };

/** How long typing must rest before a check. */
export const PAUSE_MS = 500;

const WORD = /[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)*/gu;
/** Words with digits, in other scripts or of absurd length are nothing that the dictionary could judge. */
const CHECKABLE = /^[\p{Script=Latin}']{2,40}$/u;

/** The writer's own words, in every story. */
export const useOwnWords = create<{ words: string[] }>()(
  persist(() => ({ words: [] as string[] }), { name: 'own-words' }),
);

let dictionary: BirpcReturn<Dictionary> | undefined;

function openDictionary(): BirpcReturn<Dictionary> {
  if (dictionary) return dictionary;
  const worker = new Worker(new URL('./dictionary-worker.ts', import.meta.url), { type: 'module' });
  return (dictionary = createBirpc<Dictionary>(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (hear) => worker.addEventListener('message', ({ data }) => hear(data)),
    },
  ));
}

const stem = (word: string) => word.toLowerCase().replace(/['’]s$/, '');

function wordsOf(line: string): Word[] {
  return proseText(parser.parseLine(line))
    .flatMap(({ from, to }) =>
      [...line.slice(from, to).matchAll(WORD)].map(({ 0: word, index }) => ({
        word: word.replaceAll('’', "'"),
        from: from + index,
        to: from + index + word.length,
      })),
    )
    .filter(({ word }) => CHECKABLE.test(word));
}

/** The misspelt words in the prose of each line of script. Only English has a dictionary. */
export async function misspeltInLines(lines: string[]): Promise<Word[][]> {
  const { language, region } = storyLocale();
  const words = lines.map((line) => (language === 'en' ? wordsOf(line) : []));
  const asked = [...new Set(words.flat().map(({ word }) => word))];
  if (asked.length === 0) return words;
  const [{ names }, unknown] = await Promise.all([ask('castNames'), openDictionary().unknown(asked, region)]);
  const allowed = new Set([...(names.join(' ').match(WORD) ?? []), ...useOwnWords.getState().words].map(stem));
  const misspelt = new Set(unknown.filter((word) => !allowed.has(stem(word))));
  return words.map((line) => line.filter(({ word }) => misspelt.has(word)));
}

/** The same for lines that are all prose, as a card's or a note's are. */
export async function misspeltInProse(lines: string[]): Promise<Word[][]> {
  const narration = '> ';
  const found = await misspeltInLines(lines.map((line) => narration + line));
  const shift = narration.length;
  return found.map((words) => words.map(({ word, from, to }) => ({ word, from: from - shift, to: to - shift })));
}

/** Shows the menu for a misspelt word, and resolves with its replacement if the writer picks one. */
export async function offerSpellings(word: string): Promise<string | undefined> {
  const choice = await ask('spellingMenu', await openDictionary().suggest(word, storyLocale().region));
  if (choice?.learn) useOwnWords.setState(({ words }) => ({ words: [...words, word] }));
  return choice?.replacement;
}
