// Word processors and input methods put in characters that a writer cannot tell from those of the language.
import { Mistake } from './tree.ts';

export const CURLY_QUOTES = 'Use straight quotes (") here, not curly ones.';

const MAX_SUSPECTS = 10;
const QUOTES = '“”„‘’«»「」';
const SIGNS = new Map(
  Object.entries({
    '–': '-',
    '—': '-',
    '−': '-',
    '≥': '>=',
    '≤': '<=',
    '≠': '!=',
    '×': '*',
    '•': '*',
    '،': ',',
    '、': ',',
    '؟': '?',
  }),
);
// Full-width brackets and braces are left out, since prose uses them as they are.
const SUSPECT = new RegExp(
  String.raw`[${QUOTES}${[...SIGNS.keys()].join('')}！-Ｚａ-ｚ\u2000-\u200a\u202f]|(?![\t\u200c\u200d])[\p{Cc}\p{Cf}]`,
  'gu',
);

function meantBy(typed: string): string {
  if (QUOTES.includes(typed)) return '"';
  return SIGNS.get(typed) ?? typed.normalize('NFKC').replace(/\p{C}/u, '');
}

/** The character that spoils a line which would be sound with plain ones. */
export function lookalikeIn(line: string, isSound: (line: string) => boolean): Mistake | undefined {
  const plainBut = (kept?: number): string =>
    line.replace(SUSPECT, (typed, at: number) => (at === kept ? typed : meantBy(typed)));
  const suspects = [...line.matchAll(SUSPECT)].slice(0, MAX_SUSPECTS);
  const culprit = suspects[0] && isSound(plainBut()) && suspects.find(({ index }) => !isSound(plainBut(index)));
  if (!culprit) return undefined;
  return new Mistake(adviceOn(culprit[0]), { from: culprit.index, to: culprit.index + culprit[0].length });
}

function adviceOn(typed: string): string {
  const meant = meantBy(typed);
  const code = `U+${typed.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
  if (meant === '"') return CURLY_QUOTES;
  if (meant === '') return `An invisible character (${code}) stands here. Remove it.`;
  if (meant === ' ') return `A special space (${code}) stands here. Type an ordinary one.`;
  return `Type "${meant}" here, in place of "${typed}" (${code}).`;
}
