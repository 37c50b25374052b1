import { tagOf } from '../../translation/language.ts';

/** Ren'Py games name a language as they like, by custom in English. These customary names are not a language's own. */
const CUSTOMARY: Record<string, string> = {
  schinese: 'zh-Hans',
  simplifiedchinese: 'zh-Hans',
  tchinese: 'zh-Hant',
  traditionalchinese: 'zh-Hant',
  brazilian: 'pt-BR',
  latam: 'es-419',
};

const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('');

/** The tag of a language that is named in English or by its code. */
export function languageNamed(given: string): string | undefined {
  const name = given.toLowerCase().replace(/[^a-z]/g, '');
  if (Object.hasOwn(CUSTOMARY, name)) return CUSTOMARY[name];
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  const coded = tagOf(given);
  if (coded && names.of(coded)) return coded;
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  return tagOf(codes.find((code) => names.of(code)?.toLowerCase() === name) ?? '');
}
