// Reading a dictionary and finding suggestions both take too long for the window's own thread.
import { createBirpc } from 'birpc';
import nspell from 'nspell';
// By path, since these packages export only a loader for Node.
import britishRules from '../../node_modules/dictionary-en-gb/index.aff?raw';
import britishWords from '../../node_modules/dictionary-en-gb/index.dic?raw';
import americanRules from '../../node_modules/dictionary-en/index.aff?raw';
import americanWords from '../../node_modules/dictionary-en/index.dic?raw';

const MAX_SUGGESTIONS = 6;
const SOURCES = { US: [americanRules, americanWords], GB: [britishRules, britishWords] } as const;
const loaded: Partial<Record<keyof typeof SOURCES, nspell>> = {};

/** English with neither region may be spelt either way. */
function dictionariesFor(region: string | undefined): nspell[] {
  const regions = region === 'US' || region === 'GB' ? ([region] as const) : (['US', 'GB'] as const);
  return regions.map((each) => (loaded[each] ??= nspell(SOURCES[each][0], SOURCES[each][1])));
}

const dictionary = {
  unknown: (words: string[], region?: string): string[] =>
    words.filter((word) => !dictionariesFor(region).some((each) => each.correct(word))),
  suggest: (word: string, region?: string): string[] =>
    [...new Set(dictionariesFor(region).flatMap((each) => each.suggest(word)))].slice(0, MAX_SUGGESTIONS),
};
export type Dictionary = typeof dictionary;

createBirpc(dictionary, {
  post: (message) => postMessage(message),
  on: (hear) => addEventListener('message', ({ data }) => hear(data)),
});
