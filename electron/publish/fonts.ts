import { localeOf } from '../../shared/project/locale.ts';

interface Needs {
  theme: string;
  languages: string[];
  texts: string[];
}

/** Keeps only those bundled faces that the theme names or that the game's texts are written in. */
export function neededFonts(
  css: string,
  { theme, languages, texts }: Needs,
  addressOf: (font: string) => string,
): string {
  const hasUrdu = languages.some((language) => localeOf(language).language === 'ur');
  return css.replace(/@font-face\s*\{[^}]*\}/g, (face) => {
    const family = /font-family:\s*["']?([^;"'}]+)/.exec(face)![1]!;
    const letters = hasUrdu || !family.includes('Nastaliq') ? lettersOf(face) : undefined;
    const isNamed = theme.toLowerCase().includes(family.toLowerCase());
    if (!isNamed && !texts.some((text) => letters?.test(text))) return '';
    return face.replace(/url\(["']?([^"')?]+)[^)]*\)/g, (_, font: string) => `url("${addressOf(font)}")`);
  });
}

function lettersOf(face: string): RegExp | undefined {
  const ranges = [...face.matchAll(/U\+([\dA-F?]+)(?:-([\dA-F]+))?/gi)].map(
    ([, from = '', to = from]) => `\\u{${from.replaceAll('?', '0')}}-\\u{${to.replaceAll('?', 'F')}}`,
  );
  return ranges.length > 0 ? new RegExp(`[${ranges.join('')}](?<=\\p{L})`, 'u') : undefined;
}
