const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}MW]/u;
const NARROW = /[ ijlt.,'’!]/;
const letters = new Intl.Segmenter();

/** In ems. It is an estimate, since an exported map is shown in whatever font its reader has. */
export function widthOf(text: string): number {
  let width = 0;
  for (const letter of text.replaceAll(/\p{M}/gu, ''))
    width += WIDE.test(letter) ? 1 : NARROW.test(letter) ? 0.3 : /\p{Lu}/u.test(letter) ? 0.72 : 0.6;
  return width;
}

/** Breaks text into at most so many lines, and cuts the rest short. SVG does neither. */
export function wrap(text: string, ems: number, most: number): string[] {
  if (widthOf(text) <= ems) return text ? [text] : [];
  let [line, width] = ['', most === 1 ? 1 : 0];
  for (const { segment } of letters.segment(text)) {
    if ((width += widthOf(segment)) > ems) break;
    line += segment;
  }
  if (most === 1) return [`${line.trimEnd()}…`];
  const space = text.lastIndexOf(' ', line.length);
  const end = space > 0 ? space : line.length;
  return [text.slice(0, end), ...wrap(text.slice(end).trimStart(), ems, most - 1)];
}
