import { setPageLanguage } from '../language.ts';
import type { PlayerWord } from '../../../shared/runtime/words.ts';

let words = new Map<string, string>();

/** One of the player's own words, in the reader's language. */
export function say(word: PlayerWord): string {
  return sayText(word);
}

/** Any text that a translation may hold, such as the title of the game or of an ending. */
export function sayText(text: string): string {
  return words.get(text) ?? text;
}

export function speak(language: string, translated: Record<string, string>): void {
  words = new Map(Object.entries(translated));
  setPageLanguage(language);
}

/** A language's name in that language. */
export function nameOf(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language)!;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

/** The first of the reader's languages that the game has, or else the story's own. */
export function likeliest(languages: string[], wanted: readonly string[]): string {
  const base = (tag: string) => tag.split('-')[0];
  const matches = wanted.flatMap((tag) => [
    ...languages.filter((language) => language.toLowerCase() === tag.toLowerCase()),
    ...languages.filter((language) => base(language) === base(tag)),
  ]);
  return matches[0] ?? languages[0]!;
}
