import { stemOf } from '../project/paths.ts';
import { Refusal } from '../refusal.ts';

/** One spelling for each language, so that `pt_BR` and `pt-br` are `pt-BR`. Undefined for what is no language tag. */
export function tagOf(given: string): string | undefined {
  const tag = given.trim().replaceAll('_', '-');
  try {
    return /^[a-z]{2,3}(?:-|$)/i.test(tag) ? new Intl.Locale(tag).toString() : undefined;
  } catch {
    return undefined;
  }
}

export function languageTag(given: string): string {
  const tag = tagOf(given);
  if (tag) return tag;
  throw new Refusal(`"${given.slice(0, 40)}" is not a language code. Use one such as fr, pt-BR or zh-Hans.`);
}

export function languageOfFile(file: string): string | undefined {
  return tagOf(stemOf(file));
}

export function fileOfLanguage(language: string): string {
  return `translations/${languageTag(language)}.po`;
}
