import { localeOf } from '../../shared/project/locale.ts';
import { directionOf } from '../story-language.ts';

const names = new Intl.DisplayNames('en', { type: 'language' });

export function nameOf(language: string): string {
  return names.of(localeOf(language).baseName) ?? language;
}

/** The attributes of an element whose text is in a language. */
export function writtenIn(language: string): { lang: string; dir: 'ltr' | 'rtl' } {
  return { lang: language, dir: directionOf(localeOf(language)) };
}
